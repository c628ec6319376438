openapi: 3.0.3
info: { title: GitHub, version: "1", description: The part of GitHub's API that lists repositories. }
servers:
  - url: https://api.github.com
paths:
  /orgs/{org}/repos:
    get:
      operationId: listRepos
      summary: One page of an organization's repositories, counted from 1.
      parameters:
        - { name: org, in: path, required: true, schema: { type: string } }
        - { name: page, in: query, schema: { type: integer } }
        - { name: per_page, in: query, schema: { type: integer, maximum: 100 } }
      responses:
        "200":
          description: The repositories.
          content:
            application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Repo" } } }
components:
  schemas:
    Repo:
      type: object
      required: [id, name]
      properties:
        id: { type: integer }
        name: { type: string }
        description: { type: string, nullable: true }
