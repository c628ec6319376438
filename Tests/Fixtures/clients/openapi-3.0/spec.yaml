openapi: 3.0.3
info: { title: Old office, version: "1" }
servers: [{ url: "https://office.example" }]
paths:
  /rooms:
    get:
      operationId: rooms.list
      parameters:
        - $ref: "#/components/parameters/Order"
        - { name: X-Request-ID, in: header, required: true, schema: { type: string } }
      responses:
        "200":
          description: ""
          content:
            application/json:
              schema:
                type: object
                properties:
                  rooms: { type: array, items: { $ref: "#/components/schemas/Room" } }
                  paging: { type: object, properties: { next: { type: string, nullable: true } } }
    patch:
      operationId: changeRooms
      parameters: [{ $ref: "#/components/parameters/Order" }]
      requestBody:
        content:
          application/json:
            schema: { title: Room change, type: object, properties: { name: { type: string, nullable: true } } }
      responses:
        "204": { description: "" }
components:
  parameters:
    Order: { name: order, in: query, schema: { type: string, enum: [ASC, DESC] } }
  schemas:
    Place:
      type: object
      required: [id]
      properties: { id: { type: string, readOnly: true } }
    Room:
      allOf:
        - $ref: "#/components/schemas/Place"
        - type: object
          properties:
            floor: { enum: [1, 2] }
            seats: { type: array, items: { type: object, properties: { 2ndRow: { type: boolean } } } }
            prices: { type: object, additionalProperties: { type: object, properties: { cents: { type: integer } } } }
            code: { oneOf: [{ type: string }, { type: integer }] }
