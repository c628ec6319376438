openapi: 3.1.0
info: { title: Workshop, version: "1", description: "One small case of each construct that large specs use." }
servers:
  - url: /api/v2
paths:
  /folders:
    get:
      operationId: folder
      responses:
        "200": { description: "", content: { application/json: { schema: { $ref: "#/components/schemas/Folder" } } } }
  /outline:
    get:
      operationId: outline
      responses:
        "200": { description: "", content: { application/json: { schema: { $ref: "#/components/schemas/Outline" } } } }
  /order:
    get:
      operationId: order
      responses:
        "200": { description: "", content: { application/json: { schema: { $ref: "#/components/schemas/Order" } } } }
  /formula:
    get:
      operationId: formula
      responses:
        "200": { description: "", content: { application/json: { schema: { $ref: "#/components/schemas/Formula" } } } }
  /labels:
    get:
      operationId: labels
      responses:
        "200": { description: "", content: { application/json: { schema: { $ref: "#/components/schemas/Labels" } } } }
  /verdict:
    get:
      operationId: verdict
      responses:
        "200": { description: "", content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } } }
  /tool:
    get:
      operationId: tool
      responses:
        "200": { description: "", content: { application/json: { schema: { $ref: "#/components/schemas/Tool" } } } }
  /greeting:
    get:
      operationId: greeting
      responses:
        "200": { description: "", content: { "*/*": { schema: { type: string } } } }
  /jobs:
    post:
      operationId: startJob
      responses:
        "200": { description: "", content: { application/json: { schema: { $ref: "#/components/schemas/Card" } } } }
        "202": { description: "", content: { application/json: { schema: { type: integer } } } }
        "204": { description: "" }
  /parts/{ids}/sizes{unit}:
    get:
      operationId: findParts
      parameters:
        - { name: ids, in: path, required: true, schema: { type: array, items: { type: string } } }
        - { name: unit, in: path, required: true, style: matrix, schema: { type: string } }
        - { name: filter, in: query, style: deepObject, schema: { $ref: "#/components/schemas/Filter" } }
        - { name: spread, in: query, schema: { $ref: "#/components/schemas/Filter" } }
        - { name: whole, in: query, content: { application/json: { schema: { $ref: "#/components/schemas/Filter" } } } }
        - { name: id, in: query, schema: { type: integer } }
        - { name: id, in: header, schema: { type: string } }
        - { name: theme, in: cookie, schema: { type: string } }
      responses:
        "204": { description: "" }
  /photos:
    post:
      operationId: addPhotos
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              required: [cover]
              properties:
                cover: { type: string, format: binary }
                more: { type: array, items: { type: string, contentMediaType: image/png } }
                caption: { type: string }
                filter: { $ref: "#/components/schemas/Filter" }
      responses:
        "204": { description: "" }
components:
  securitySchemes:
    session: { type: apiKey, in: cookie, name: sid }
    token: { type: http, scheme: Token }
  schemas:
    Folder:
      type: object
      required: [name]
      properties:
        name: { type: string }
        parent: { $ref: "#/components/schemas/Folder" }
        owner:
          type: object
          properties: { home: { $ref: "#/components/schemas/Folder" } }
    Outline:
      type: array
      items: { $ref: "#/components/schemas/Outline" }
    Card:
      type: object
      required: [number]
      properties: { number: { type: string }, expires: { type: string, format: date-time } }
    Account:
      type: object
      required: [number, bank]
      properties: { number: { type: string }, bank: { type: string } }
    Order:
      type: object
      properties:
        payment:
          oneOf: [{ $ref: "#/components/schemas/Card" }, { $ref: "#/components/schemas/Account" }, { type: string }]
        contact:
          anyOf:
            - { title: Mail, type: object, required: [address], properties: { address: { type: string } } }
            - { title: Phone, type: object, required: [digits], properties: { digits: { type: string } } }
        delivery:
          oneOf:
            - { type: object, properties: { by: { const: air }, days: { type: integer } } }
            - { type: object, properties: { by: { const: sea }, days: { type: integer } } }
        urgency:
          type: integer
          oneOf: [{ title: LOW, const: 0 }, { title: HIGH, const: 9 }]
        discounts: { type: array, items: { type: [integer, "null"] } }
        notes: { type: object, additionalProperties: { type: [string, "null"] } }
        placed: { type: string, format: date-time }
        count: { type: integer }
    Formula:
      oneOf:
        - { title: Sum, type: object, required: [of, plus], properties: { of: { $ref: "#/components/schemas/Formula" }, plus: { type: integer } } }
        - { title: Product, type: object, required: [of, times], properties: { of: { $ref: "#/components/schemas/Formula" }, times: { type: integer } } }
        - { type: integer }
    Labels:
      type: object
      properties:
        user_name: { type: string }
        userName: { type: string }
        "+1": { type: integer }
        "-1": { type: integer }
        名前: { type: string }
        order: { type: string, enum: [up, UP, "", ">=", "a \"b\" \\(c)"] }
      additionalProperties: { type: integer }
    Filter:
      type: object
      properties:
        color: { type: string }
        sizes: { type: array, items: { type: integer } }
    Verdict:
      oneOf: [{ $ref: "#/components/schemas/Pass" }, { $ref: "#/components/schemas/Fail" }]
      discriminator: { propertyName: ok, mapping: { true: Pass, false: Fail } }
    Pass: { properties: { ok: { type: boolean } } }
    Fail: { properties: { ok: { type: boolean }, why: { type: string } } }
    Tool: { properties: { kind: { type: string } }, discriminator: { propertyName: kind } }
    Saw: { allOf: [{ $ref: "#/components/schemas/Tool" }, { properties: { teeth: { type: integer } } }] }
    Jigsaw: { allOf: [{ $ref: "#/components/schemas/Saw" }, { properties: { watts: { type: integer } } }] }
