openapi: 3.1.0
info: { title: Old zoo, version: "1" }
servers: [{ url: "https://zoo.example" }]
paths:
  /animals:
    post:
      operationId: addAnimal
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Animal" } } }
      responses:
        "201":
          description: ""
          content:
            application/json:
              schema:
                type: object
                required: [id, note]
                properties: { id: { type: integer }, note: { type: [string, "null"] }, version: { const: 2 } }
        "204": { description: "" }
components:
  schemas:
    Animal:
      oneOf: [{ $ref: "#/components/schemas/Cat" }, { $ref: "#/components/schemas/Fish" }]
      discriminator: { propertyName: kind, mapping: { house.cat: "#/components/schemas/Cat" } }
    Cat:
      type: object
      required: [kind]
      properties: { kind: { type: string }, born: { anyOf: [{ type: string, format: date-time }, { type: "null" }] } }
    Fish:
      type: object
      required: [kind]
      properties: { kind: { type: string }, tank: { type: object, properties: { litres: { type: number } } } }
