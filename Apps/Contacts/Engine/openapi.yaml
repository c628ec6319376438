openapi: 3.0.3
info:
  title: RandomUser
  version: "1.4"
  description: The made-up people of randomuser.me.
servers:
  - url: https://randomuser.me/api/1.4/
paths:
  /:
    get:
      operationId: people
      summary: One page of people, counted from 1. The same `seed` gives the same pages, and none is marked as the last.
      parameters:
        - { name: page, in: query, schema: { type: integer, minimum: 1, maximum: 10000 } }
        - { name: results, in: query, schema: { type: integer, minimum: 1, maximum: 5000 } }
        - { name: seed, in: query, schema: { type: string } }
        - { name: inc, in: query, explode: false, schema: { type: array, items: { type: string } } }
        - { name: nat, in: query, explode: false, schema: { type: array, items: { type: string } } }
      responses:
        "200":
          description: The page. A body of `{"error":"…"}` has no `results`, so it is malformed and never an empty page.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Page" } }
components:
  schemas:
    Page:
      description: One page of people.
      type: object
      required: [results]
      properties:
        results: { type: array, items: { $ref: "#/components/schemas/Person" } }
    Person:
      description: One person, identified by `login.uuid`.
      type: object
      required: [login]
      properties:
        login: { $ref: "#/components/schemas/Login" }
        name: { $ref: "#/components/schemas/Name" }
        email: { type: string }
        phone: { type: string }
        cell: { type: string }
        nat: { type: string, description: "The nationality, as a two-letter country code." }
        picture: { $ref: "#/components/schemas/Picture" }
        location: { $ref: "#/components/schemas/Location" }
    Login:
      description: What identifies a person.
      type: object
      required: [uuid]
      properties:
        uuid: { type: string }
    Name:
      description: The parts of a name.
      type: object
      properties:
        title: { type: string }
        first: { type: string }
        last: { type: string }
    Picture:
      description: The addresses of a portrait in three sizes.
      type: object
      properties:
        large: { type: string }
        medium: { type: string }
        thumbnail: { type: string }
    Location:
      description: Where a person lives.
      type: object
      properties:
        city: { type: string }
        state: { type: string }
        country: { type: string }
        postcode:
          description: A number in most countries, and text in some.
          oneOf: [{ type: integer }, { type: string }]
