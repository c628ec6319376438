openapi: 3.0.3
info:
  title: NewsAPI
  version: "2"
  description: The parts of newsapi.org that Headlines uses. Almost any field can be null or missing.
servers:
  - url: https://newsapi.org/v2
security:
  - apiKey: []
paths:
  /top-headlines:
    get:
      operationId: topHeadlines
      summary: The current headlines. `sources` cannot be mixed with `country` or `category`.
      parameters:
        - { name: country, in: query, schema: { type: string } }
        - { name: category, in: query, schema: { type: string } }
        - { name: sources, in: query, explode: false, schema: { type: array, items: { type: string } } }
        - { name: q, in: query, schema: { type: string } }
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/pageSize"
      responses:
        "200": { $ref: "#/components/responses/articles" }
        default: { $ref: "#/components/responses/problem" }
  /everything:
    get:
      operationId: everything
      summary: Searches all articles. It needs one of `q`, `sources` and `domains`.
      parameters:
        - { name: q, in: query, schema: { type: string, maxLength: 500 } }
        - { name: sources, in: query, explode: false, schema: { type: array, items: { type: string } } }
        - { name: domains, in: query, explode: false, schema: { type: array, items: { type: string } } }
        - { name: from, in: query, schema: { type: string, format: date-time } }
        - { name: to, in: query, schema: { type: string, format: date-time } }
        - { name: language, in: query, schema: { type: string } }
        - { name: sortBy, in: query, schema: { $ref: "#/components/schemas/Order" } }
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/pageSize"
      responses:
        "200": { $ref: "#/components/responses/articles" }
        default: { $ref: "#/components/responses/problem" }
  /top-headlines/sources:
    get:
      operationId: sources
      summary: The publishers that headlines come from.
      parameters:
        - { name: category, in: query, schema: { type: string } }
        - { name: language, in: query, schema: { type: string } }
        - { name: country, in: query, schema: { type: string } }
      responses:
        "200":
          description: The publishers.
          content:
            application/json: { schema: { $ref: "#/components/schemas/SourceList" } }
components:
  securitySchemes:
    apiKey: { type: apiKey, in: header, name: X-Api-Key }
  parameters:
    page: { name: page, in: query, schema: { type: integer, minimum: 1 } }
    pageSize: { name: pageSize, in: query, schema: { type: integer, maximum: 100 } }
  responses:
    articles:
      description: One page.
      content:
        application/json: { schema: { $ref: "#/components/schemas/ArticleList" } }
    problem:
      description: An error.
      content:
        application/json: { schema: { $ref: "#/components/schemas/Problem" } }
  schemas:
    Order:
      description: How search results are sorted.
      type: string
      enum: [relevancy, popularity, publishedAt]
    ArticleList:
      description: One page of articles.
      type: object
      required: [articles]
      properties:
        totalResults: { type: integer, description: "How many there are on all pages. It can overcount." }
        articles: { type: array, x-lenient: true, items: { $ref: "#/components/schemas/Article" } }
    Article:
      description: An article, or a placeholder for one that was removed.
      type: object
      properties:
        source: { $ref: "#/components/schemas/Source" }
        author: { type: string, nullable: true, description: "A name, an address, or empty." }
        title: { type: string, nullable: true }
        description: { type: string, nullable: true }
        url: { type: string, nullable: true }
        urlToImage: { type: string, nullable: true }
        publishedAt: { type: string, nullable: true, description: "ISO 8601. Text, so that a bad date loses no article." }
        content: { type: string, nullable: true, description: "The first 200 characters or so, then `… [+123 chars]`." }
    SourceList:
      description: All matching publishers.
      type: object
      required: [sources]
      properties:
        sources: { type: array, x-lenient: true, items: { $ref: "#/components/schemas/Source" } }
    Source:
      description: A publisher. Inside an article it has only an ID and a name.
      type: object
      properties:
        id: { type: string, nullable: true }
        name: { type: string, nullable: true }
        description: { type: string, nullable: true }
        url: { type: string, nullable: true }
        category: { type: string, nullable: true }
        language: { type: string, nullable: true }
        country: { type: string, nullable: true }
    Problem:
      description: The body of an error.
      type: object
      required: [code]
      properties:
        code: { type: string, description: "Such as `apiKeyInvalid`. New codes appear without notice." }
        message: { type: string, nullable: true }
