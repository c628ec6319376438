openapi: 3.0.3
info: { title: Office, version: "1", description: "An ordinary company API, with one of everything that the templates handle." }
servers:
  - url: https://{region}.office.example/v1
    variables: { region: { default: eu } }
security:
  - bearerAuth: []
paths:
  /token:
    post:
      operationId: renew
      security: []
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [refresh_token]
              properties: { refresh_token: { type: string, format: password }, scope: { type: string } }
      responses:
        "200":
          description: New tokens.
          content:
            application/json:
              schema:
                type: object
                required: [access_token]
                properties: { access_token: { type: string, format: password } }
  /tickets:
    get:
      operationId: list-tickets
      parameters:
        - { name: state, in: query, schema: { type: array, items: { $ref: "#/components/schemas/State" } } }
        - { name: in, in: query, style: pipeDelimited, explode: false, schema: { type: array, items: { type: integer } } }
        - { name: "changed[since]", in: query, schema: { type: string, format: date-time } }
        - { name: sort, in: query, schema: { type: string, enum: [title, -title] } }
      responses:
        "200":
          description: The tickets.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Ticket" } } } }
    post:
      operationId: createTicket
      parameters:
        - { name: Idempotency-Key, in: header, required: true, schema: { type: string, format: uuid } }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Draft" } } }
      responses:
        "201": { $ref: "#/components/responses/ticket" }
        "422":
          description: It was not accepted.
          content: { application/problem+json: { schema: { $ref: "#/components/schemas/Error" } } }
  /tickets/{ticket_id}:
    parameters:
      - { name: ticket_id, in: path, required: true, schema: { type: integer, format: int64 } }
    get:
      operationId: getTicket
      responses:
        "200": { $ref: "#/components/responses/ticket" }
    patch:
      operationId: updateTicket
      parameters:
        - { name: If-Match, in: header, schema: { type: string } }
      requestBody:
        required: true
        content: { application/merge-patch+json: { schema: { $ref: "#/components/schemas/Changes" } } }
      responses:
        "200": { $ref: "#/components/responses/ticket" }
        "204": { description: Nothing changed. }
    delete:
      operationId: deleteTicket
      responses:
        "204": { description: It is gone. }
  /files/{name}:
    parameters:
      - { name: name, in: path, required: true, schema: { type: string } }
    put:
      requestBody:
        content: { image/png: { schema: { type: string, format: binary } } }
      responses:
        "200":
          description: The file as stored.
          content: { image/png: { schema: { type: string, format: binary } } }
  /history:
    get:
      operationId: history
      responses:
        "200":
          description: What happened, and to which devices.
          content:
            application/json:
              schema:
                type: object
                properties:
                  events: { type: array, items: { $ref: "#/components/schemas/Event" } }
                  devices: { type: object, additionalProperties: { $ref: "#/components/schemas/Device" } }
components:
  securitySchemes:
    bearerAuth: { type: http, scheme: bearer }
    basicAuth: { type: http, scheme: basic }
    header_key: { type: apiKey, in: header, name: X-Key }
    query_key: { type: apiKey, in: query, name: key }
  responses:
    ticket:
      description: The ticket.
      content: { application/json: { schema: { $ref: "#/components/schemas/Ticket" } } }
  schemas:
    State: { type: string, enum: [open, IN_PROGRESS, default, 2nd-line] }
    Draft:
      type: object
      required: [title, owner]
      properties:
        title: { type: string }
        owner: { type: string, nullable: true }
        state: { $ref: "#/components/schemas/State" }
        priority: { type: integer, enum: [-1, 0, 1] }
    Ticket:
      allOf:
        - $ref: "#/components/schemas/Draft"
        - type: object
          required: [id]
          properties:
            id: { type: integer }
            created_at: { type: string, format: date-time, readOnly: true }
            due: { type: string, format: date }
            hours: { type: number, format: float }
            private: { type: boolean }
            extras: { type: object }
            subtasks: { type: array, items: { $ref: "#/components/schemas/Ticket" } }
    Changes:
      type: object
      properties:
        title: { type: string }
        owner: { type: string, nullable: true }
    Error:
      type: object
      properties: { detail: { type: string } }
    Event:
      oneOf: [{ $ref: "#/components/schemas/Comment" }, { $ref: "#/components/schemas/Move" }]
      discriminator:
        propertyName: event_type
        mapping: { comment.added: "#/components/schemas/Comment" }
    Comment:
      type: object
      required: [text]
      properties: { event_type: { type: string }, text: { type: string }, about: { $ref: "#/components/schemas/Event" } }
    Move:
      type: object
      properties: { event_type: { type: string }, to: { $ref: "#/components/schemas/State" } }
    Device:
      type: object
      required: [kind]
      properties: { kind: { type: string } }
      discriminator: { propertyName: kind }
    Laptop:
      allOf:
        - $ref: "#/components/schemas/Device"
        - { type: object, properties: { inches: { type: number } } }
