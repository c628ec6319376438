// Fetches a JSON array of names from the address given, passes it through SQLite, and prints it in order.

import Foundation
import TandemDatabase
import TandemHTTP
import TandemURLSession

let client = HTTPClient(transport: URLSessionTransport(), baseURL: URL(string: CommandLine.arguments[1]))
let names = try await client.send(Endpoint<[String]>(.get, "/names"))
let database = Database.inMemory(migrations: [Migration("names", sql: "CREATE TABLE names (name TEXT)")])
let sorted = try await database.write { [names] db in
    for name in names { try db.execute("INSERT INTO names VALUES (\(name))") }
    return try db.fetchAll(String.self, "SELECT name FROM names ORDER BY name")
}
print(sorted.joined(separator: " "))
