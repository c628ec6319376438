swagger: "2.0"
info: { title: Odd shop, version: "1" }
host: shop.example
schemes: [http, https]
paths:
  /orders:
    patch:
      operationId: change
      consumes: [application/x-www-form-urlencoded]
      parameters:
        - { name: change, in: body, schema: { type: object, properties: { a: { type: string }, b: { type: integer } } } }
      responses:
        "200": { description: "", schema: { $ref: "#/definitions/Order" } }
definitions:
  Person:
    type: object
    properties: { id: { type: integer }, name: { type: string } }
  HTTPBody:
    type: object
    properties: { größe: { type: string, enum: [1.10, 2.50] } }
  Order:
    type: object
    required: [buyer, code]
    properties:
      buyer: { allOf: [{ $ref: "#/definitions/Person" }], readOnly: true }
      seller: { allOf: [{ $ref: "#/definitions/Person" }], required: [name] }
      courier: { allOf: [{ $ref: "#/definitions/Person" }, { required: [name] }] }
      payer: { allOf: [{ $ref: "#/definitions/Person" }], properties: { card: { type: string } } }
      code: { type: string, writeOnly: true }
      body: { $ref: "#/definitions/HTTPBody" }
