swagger: "2.0"
info: { title: Old shop, version: "1" }
host: shop.example
schemes: [https]
consumes: [application/json]
produces: [application/json]
securityDefinitions:
  api_key: { type: apiKey, in: header, name: X-Key }
paths:
  /pets/{pet-id}:
    parameters:
      - { name: pet-id, in: path, required: true, type: integer }
    get:
      parameters:
        - { name: sort, in: query, type: string, enum: [name, -name] }
        - { name: tags, in: query, type: array, items: { type: string }, collectionFormat: csv }
      responses:
        "200": { description: "", schema: { $ref: "#/definitions/Pet" } }
    put:
      operationId: replace_pet
      parameters:
        - { name: pet, in: body, required: true, schema: { type: object, properties: { name: { type: string } } } }
      responses:
        "200": { description: "", schema: { type: array, items: { type: object, properties: { ok: { type: boolean } } } } }
        "404": { description: "", schema: { $ref: "#/definitions/Error" } }
definitions:
  Pet:
    type: object
    required: [id]
    properties:
      id: { type: integer, format: int64 }
      legs: { type: integer, enum: [2, 4] }
      mood: { type: string, enum: [calm, default] }
      home: { type: object, properties: { URL: { type: string } } }
  Error:
    type: object
    properties: { message: { type: string } }
