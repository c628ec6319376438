openapi: 3.1.0
info: { title: Odd zoo, version: "1" }
servers: [{ url: "https://zoo.example" }]
paths:
  /cages:
    get:
      operationId: cage
      responses:
        "200": { description: "", content: { application/json: { schema: { $ref: "#/components/schemas/Cage" } } } }
        "400": { description: "", content: { application/json: { schema: { properties: { why: { type: string } } } } } }
        "404": { description: "", content: { application/json: { schema: { properties: { why: { type: string } } } } } }
  /photos:
    put:
      operationId: setPhoto
      requestBody: { content: { "*/*": { schema: { type: string, format: binary } } } }
      responses:
        "200": { description: "", content: { application/json: { schema: { properties: { why: { type: string } } } } } }
  /keepers:
    get:
      operationId: keeper
      responses:
        "200":
          description: ""
          content: { application/json: { schema: { allOf: [{ $ref: "#/components/schemas/Person" }], required: [id] } } }
    delete:
      operationId: dismiss
      responses:
        "200": { description: "", content: { text/json: { schema: { $ref: "#/components/schemas/Person" } } } }
components:
  schemas:
    Warm: { type: string, enum: [red] }
    Cold: { type: string, enum: [blue] }
    Person: { type: object, properties: { id: { type: integer }, name: { type: string } } }
    Bowl: { type: object, properties: { litres: { type: number } } }
    Dish: { $ref: "#/components/schemas/Bowl" }
    Vet:
      allOf:
        - $ref: "#/components/schemas/Person"
        - { required: [name], properties: { id: { description: The licence. } } }
    Pet: { type: object, properties: { kind: { type: string } }, discriminator: { propertyName: kind } }
    Dog: { allOf: [{ $ref: "#/components/schemas/Pet" }, { properties: { barks: { type: boolean } } }] }
    Puppy: { allOf: [{ $ref: "#/components/schemas/Dog" }, { properties: { weeks: { type: integer } } }] }
    Cage:
      type: object
      properties:
        color: { oneOf: [{ $ref: "#/components/schemas/Warm" }, { $ref: "#/components/schemas/Cold" }] }
        floor: { type: integer, oneOf: [{ type: integer, enum: [1] }, { type: integer, enum: [2] }] }
        side: { oneOf: [{ type: string, const: left }, { type: string, const: right }] }
        owner: { $ref: "#/components/schemas/Person", properties: { since: { type: string } } }
        vet: { $ref: "#/components/schemas/Vet" }
        pet: { $ref: "#/components/schemas/Pet" }
        dish: { $ref: "#/components/schemas/Dish" }
