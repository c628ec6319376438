openapi: 3.0.3
info:
  title: CatAPI
  version: "1"
  description: The picture search of thecatapi.com.
servers:
  - url: https://api.thecatapi.com/v1
security:
  - apiKey: []
  - {}
paths:
  /images/search:
    get:
      operationId: searchImages
      summary: One page of pictures, counted from 0. Paging needs a key and an order; with no key there are at most 10.
      parameters:
        - { name: page, in: query, schema: { type: integer, minimum: 0 } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 25 } }
        - { name: order, in: query, schema: { $ref: "#/components/schemas/Order" } }
      responses:
        "200":
          description: The pictures.
          headers:
            Pagination-Count: { description: How many there are on all pages., schema: { type: integer } }
          content:
            application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Image" } } }
components:
  securitySchemes:
    apiKey: { type: apiKey, in: header, name: x-api-key }
  schemas:
    Order:
      description: The order by upload date. With none, the order is random.
      type: string
      enum: [ASC, DESC]
    Image:
      description: A picture of a cat.
      type: object
      required: [id, url]
      properties:
        id: { type: string }
        url: { type: string }
        width: { type: integer }
        height: { type: integer }
        breeds: { type: array, description: Sent only with a key., items: { $ref: "#/components/schemas/Breed" } }
    Breed:
      description: A breed of cat.
      type: object
      properties:
        name: { type: string }
        origin: { type: string }
        temperament: { type: string }
