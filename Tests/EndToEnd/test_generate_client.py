"""Scripts/generate-client, as a user runs it. What the generated code does is tested in Tests/GeneratedClientTests."""

import json
import re
import shutil
import subprocess

import pytest
from program import ROOT
from specs import TEXT, THING, Client, content, operation, reference, spec

GOOD = operation("good", THING)
SHOP = spec(
    operation("listPets", reference("Pet"), tags=["Pet store"]),
    operation("listUsers", reference("User"), tags=["users"]),
    operation("logOut", tags=["users"]),
    Pet={"properties": {"owner": reference("User"), "tag": reference("Tag")}},
    User=THING,
    Tag=THING,
    Unused=THING,
)


def parameter(place, schema=TEXT, **more):
    return {"name": "p", "in": place, "schema": schema} | more


def test_outside_package_generates_checks_and_regenerates(tmp_path):
    checkout = tmp_path / ".build/checkouts/Tandem"
    for folder in ("Scripts", "OpenAPI"):
        shutil.copytree(ROOT / folder, checkout / folder)
    shutil.copy(ROOT / ".swift-format", checkout)

    def generate(*arguments):
        command = [checkout / "Scripts/generate-client", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)

    source, models = tmp_path / "my api.json", tmp_path / "Sources/Store+Models.swift"
    source.write_text(json.dumps(spec(GOOD, operation("other"))))
    assert generate(source.name, "Sources", "--name", "Store", "--access", "package", "--only", "g*").returncode == 0
    before = models.read_text()
    assert "package var name: String?" in before

    source.write_text(
        json.dumps(spec(operation("good", {"properties": {"price": {"type": "number"}}}), operation("other")))
    )
    stale = generate("--all", "--check")
    assert stale.returncode == 1 and "Store+Models.swift is out of date" in stale.stderr
    assert models.read_text() == before

    assert generate("--all").returncode == 0
    assert "package var price: Double?" in models.read_text()
    assert "func other" not in (tmp_path / "Sources/Store.swift").read_text()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: [", "it is malformed"),
        ("a: 1\nb: c: d", "at line 2"),
        ("", "it is not an OpenAPI or Swagger file"),
        ("name: a list of groceries", "it is not an OpenAPI or Swagger file"),
        ("openapi: 3.0.0\npaths: {}", "it has no operations"),
        ("paths: " + "[" * 300 + "]" * 300, "nested deeper than the limit"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "more than the limit"),
    ],
    ids=["malformed", "line", "empty", "other", "no operations", "deep", "aliases"],
)
def test_bad_spec_gets_a_message_and_writes_nothing(tmp_path, text, message):
    (tmp_path / "api.yaml").write_text(text)
    client = Client(tmp_path, tmp_path / "api.yaml", status=1)
    assert "api.yaml: " in client.report and message in client.report
    assert not client.folder.exists()


def test_file_that_was_written_by_hand_is_left_alone(tmp_path):
    (tmp_path / "Generated").mkdir()
    (tmp_path / "Generated/API.swift").write_text("enum API {}")
    client = Client(tmp_path, spec(GOOD), status=1)
    assert "API.swift was not generated" in client.report and client.code == "enum API {}"


FLAWED = spec(
    GOOD,
    operation("lostParameter", parameters=[{"$ref": "#/components/parameters/Gone"}]),
    operation("oddStyle", parameters=[parameter("header", THING, style="deepObject")]),
    operation("lostSchema", {"properties": {"a": reference("Gone"), "b": TEXT}}),
    operation("remoteSchema", {"$ref": "https://schemas.invalid/thing.json"}),
    operation("circle", reference("Circle")),
    Circle={"allOf": [reference("Circle")]},
)


def test_one_run_lists_everything_left_out_and_keeps_the_rest(tmp_path):
    client = Client(tmp_path, FLAWED)
    assert client.functions == ["circle", "good", "lostSchema", "remoteSchema"]
    assert "var a: JSONValue? var b: String?" in client.code
    schema = "post.responses.200.content.application/json.schema"
    assert client.lines("left out") == [
        "paths./p1.post.parameters.0: “#/components/parameters/Gone” leads nowhere, so POST /p1 has no function.",
        "paths./p2.post.parameters.0: “deepObject” is not a style of a header parameter, so POST /p2 has no function.",
        f"paths./p4.{schema}: “https://schemas.invalid/thing.json” is not fetched. Save it beside the spec, and refer"
        " to that, so the value is a JSONValue.",
        f"paths./p5.{schema}: it stands for itself, so the value is a JSONValue.",
        f"paths./p3.{schema}.properties.a: “#/components/schemas/Gone” leads nowhere, so the value is a JSONValue.",
    ]
    assert "API: 4 of 6 operations" in client.report
    client.type_check()


def test_strict_fails_only_for_what_was_chosen(tmp_path):
    refused = Client(tmp_path, FLAWED, "--strict", status=1)
    assert len(refused.lines("left out")) == 5 and not refused.files
    assert Client(tmp_path, FLAWED, "--strict", "--only", "good").functions == ["good"]


def test_careless_spec_costs_only_warnings(tmp_path):
    careless = {
        "openapi": "3.0.0",
        "paths": {
            "/a/{id}": {"get": operation("same"), "put": operation("same", parameters=[parameter("path")])},
            "/b": {"get": {"responses": {"200": content({"type": "object", "required": True, "properties": []})}}},
        },
    }
    client = Client(tmp_path, careless, "--strict")
    assert client.functions == ["getAId", "getB", "putAId"]
    assert "func putAId(id: String)" in client.code and "func baseURL(server: URL)" in client.code
    places = {line.split(": ")[0] for line in client.lines("warning")}
    assert places == {"info.title", "info.version", "servers", "paths", "paths./a/{id}.get", "paths./a/{id}.put"}
    client.type_check()


def test_each_json_value_is_reported(tmp_path):
    fields = {"anything": {}, "either": {"oneOf": [TEXT, {"type": "integer"}]}, "typed": TEXT}
    client = Client(tmp_path, spec(operation("get", reference("Thing")), Thing={"properties": fields}), "--strict")
    assert client.lines("JSONValue") == [
        "components.schemas.Thing.properties.anything: the spec gives it no type.",
        "components.schemas.Thing.properties.either: it may be one of several types (integer, string).",
    ]


@pytest.mark.parametrize(
    ("options", "functions", "types"),
    [
        ([], ["listPets", "listUsers", "logOut"], ["Pet", "Tag", "User"]),
        (["--only", "listUsers"], ["listUsers"], ["User"]),
        (["--only", "USERS"], ["listUsers", "logOut"], ["User"]),
        (["--only", "pet store, log?ut"], ["listPets", "logOut"], ["Pet", "Tag", "User"]),
        (["--only", "*Users", "--only", "logOut"], ["listUsers", "logOut"], ["User"]),
    ],
)
def test_only_brings_just_what_the_chosen_operations_need(tmp_path, options, functions, types):
    client = Client(tmp_path, SHOP, *options)
    assert (client.functions, client.types) == (functions, types)


def test_pattern_that_matches_nothing_is_an_error(tmp_path):
    client = Client(tmp_path, SHOP, "--only", "listPets,lsitUsers", status=1)
    assert "“lsitUsers” matches no operation ID or tag. The tags are Pet store, users" in client.report


def test_large_client_is_divided_and_files_that_it_no_longer_needs_go(tmp_path):
    things = {f"Thing{n}": {"properties": {f"field{field}": TEXT for field in range(12)}} for n in range(100)}
    parameters = [{"name": f"p{n}", "in": "query", "schema": TEXT} for n in range(30)]
    large = spec(*[operation(f"get{name}", reference(name), parameters=parameters) for name in things], **things)
    client = Client(tmp_path, large)
    assert {"API+Models2.swift", "API+Operations2.swift"} < {file.name for file in client.files}
    client.type_check()
    assert [file.name for file in Client(tmp_path, large, "--only", "getThing1").files] == [
        "API+Models.swift",
        "API.swift",
    ]


def test_any_number_of_parameters_compiles(tmp_path):
    kinds = [TEXT, {"type": "integer"}, {"type": "array", "items": TEXT}, {"type": "string", "enum": ["a"]}, THING]
    fields = {f"f{n}": kinds[n % len(kinds)] for n in range(150)}
    parameters = [{"name": name, "in": "query", "schema": schema} for name, schema in fields.items()]
    form = {"properties": {f"b{name}": schema for name, schema in fields.items()}}
    bodies = [content(form, kind) for kind in ("multipart/form-data", "application/x-www-form-urlencoded")]
    operations = [operation(f"send{n}", parameters=parameters, requestBody=body) for n, body in enumerate(bodies)]
    Client(tmp_path, spec(*operations), "--strict").type_check()


def test_words_of_a_spec_never_become_code(tmp_path):
    words = 'a"\\(fatalError()) */ \n}\u2028\r`b'
    schema = {
        "description": words,
        "properties": {words: TEXT | {"enum": [words]}, "self": TEXT, "Type": reference("Self")},
    }
    hostile = spec(
        operation(
            words, reference(words.replace("/", "")), summary=words, parameters=[parameter("query") | {"name": words}]
        ),
        **{words.replace("/", ""): schema, "Self": THING},
    )
    client = Client(tmp_path, hostile, "--strict")
    assert client.code.count(r'"a\"\\(fatalError()) */ \u{a}}\u{2028}\u{d}`b"') == 3
    client.type_check()


def test_schemas_may_be_in_other_files(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/pet.yaml").write_text("properties: {born: {$ref: 'common.yaml#/When'}, on: {type: boolean}}")
    (tmp_path / "parts/common.yaml").write_text("When: {type: string, format: date-time}")
    client = Client(tmp_path, spec(operation("pet", {"$ref": "parts/pet.yaml"})), "--strict")
    assert "struct Pet: Codable, Hashable, Sendable { var born: Date? var on: Bool?" in client.code


def test_swagger_2_has_bodies_uploads_and_lists(tmp_path):
    tags = {"name": "tags", "in": "query", "type": "array", "items": TEXT, "collectionFormat": "pipes"}
    body = {"name": "pet", "in": "body", "required": True, "schema": {"$ref": "#/definitions/Pet"}}
    photo = {"name": "photo", "in": "formData", "type": "file", "required": True}
    swagger = {
        "swagger": "2.0",
        "info": {"title": "Shop", "version": "1"},
        "host": "shop.example",
        "basePath": "/v1",
        "schemes": ["https"],
        "paths": {
            "/pets": {"post": operation("add", parameters=[tags, body]), "put": operation("show", parameters=[photo])}
        },
        "definitions": {"Pet": THING},
    }
    client = Client(tmp_path, swagger, "--strict")
    assert 'URL(string: "https://shop.example/v1")' in client.code
    assert "func add(body: Pet, tags: [String]? = nil)" in client.code and '.separated(by: "|")' in client.code
    assert "func show(photo: HTTPBody.File)" in client.code and '.multipart([.file("photo", photo)])' in client.code
    client.type_check()


def test_other_media_are_data_and_other_servers_have_an_address(tmp_path):
    xml = content(THING, "application/xml")
    elsewhere = operation("convert", requestBody=xml, responses={"200": xml}, servers=[{"url": "https://x.example"}])
    client = Client(tmp_path, spec(elsewhere), "--strict")
    assert "func convert(body: Data? = nil) -> Endpoint<Data>" in client.code
    assert 'convertBaseURL = URL(string: "https://x.example")' in client.code
    assert len(client.lines("warning")) == 3
    client.type_check()


YAML = """openapi: 3.0.3
paths: {/a: {get: {operationId: a, parameters: [{name: v, in: query, schema: {type: string, enum: [1.10, TRUE]}}]}}}
"""


def test_unquoted_values_of_a_string_are_sent_as_they_are_written(tmp_path):
    (tmp_path / "api.yaml").write_text(YAML)
    code = Client(tmp_path, tmp_path / "api.yaml").code
    assert 'value110 = Self(rawValue: "1.10")' in code and 'trueValue = Self(rawValue: "TRUE")' in code


@pytest.mark.parametrize(
    "text",
    [
        YAML + 'x-a: "it\x92s"',
        YAML + "x-a: |\n  \tone\n  two",
        YAML + "x-a: &same 1\nx-b: &same 2",
        YAML + "---\n",
        YAML + "x-a: [!Ref b, !If [c], !Map {d: e}]",
        json.dumps(spec(operation("a", summary="😀"))),
    ],
    ids=["control character", "tab", "anchor", "empty document", "tags", "JSON"],
)
def test_slips_in_yaml_are_forgiven(tmp_path, text):
    (tmp_path / "api.yaml").write_text(text)
    assert Client(tmp_path, tmp_path / "api.yaml").functions == ["a"]


def swagger_2(*operations, **more):
    paths = {f"/p{number}": {"post": each} for number, each in enumerate(operations)}
    return {"swagger": "2.0", "info": {"title": "Shop", "version": "1"}, "host": "shop.example", "paths": paths} | more


@pytest.mark.parametrize(
    ("kind", "body"),
    [("application/x-www-form-urlencoded", ".form(fields: ["), ("multipart/form-data", ".multipart([")],
)
def test_swagger_2_body_is_a_form_if_that_is_what_the_operation_consumes(tmp_path, kind, body):
    add = operation("add", consumes=[kind], parameters=[parameter("body", THING)])
    code = Client(tmp_path, swagger_2(add)).code
    assert "func add(name: String? = nil)" in code and f'{body}.field("name", name)])' in code


def test_schema_may_have_the_name_of_any_type_that_the_code_uses(tmp_path):
    everything = ROOT / "Tests/GeneratedClientTests/Generated"
    code = "".join(re.sub(r'(?m)//.*|"(\\.|[^"\\])*"', "", file.read_text()) for file in everything.glob("*.swift"))
    names = {*re.findall(r"\b[A-Z]\w+", code), "Swift"}
    holder = {"properties": {name: reference(name) for name in sorted(names)} | {"again": reference("Holder")}}
    replies = {"200": content(reference("Holder")), "201": content({"oneOf": [THING, TEXT]})}
    upload = content({"properties": {"file": TEXT | {"format": "binary"}}}, "multipart/form-data")
    send = operation("send", responses=replies, requestBody=upload)
    client = Client(tmp_path, spec(send, Holder=holder, **dict.fromkeys(names, THING)))
    assert {"Equatable", "HTTPBody", "IndirectField", "LenientCodingKey", "UnionReader"} < set(client.types)
    client.type_check()


DATE = TEXT | {"format": "date-time"}
OTHER_THING = {"properties": {"size": {"type": "integer"}}}


@pytest.mark.parametrize(
    ("inherited", "restated", "expected"),
    [
        ({"type": "integer"}, {"description": "More words."}, "var p: Int? "),
        (DATE, TEXT, "var p: Date? "),
        (TEXT, DATE, "var p: Date? "),
        (TEXT, {"enum": ["a"]}, "var p: HeirP? "),
        (reference("Thing"), {"type": "object", "nullable": True}, "var p: Thing? "),
        (reference("Base"), reference("Heir"), "var p: Heir? "),
        (THING, OTHER_THING, "struct HeirP: Codable, Hashable, Sendable { var name: String? var size: Int? "),
        ({"items": THING}, {"items": OTHER_THING}, "Sendable { var name: String? var size: Int? "),
        (reference("Base"), {"properties": {"p": reference("Heir")}}, "var p: HeirP? "),
    ],
)
def test_restated_property_keeps_what_it_inherits(tmp_path, inherited, restated, expected):
    base = {"properties": {"p": inherited}}
    heir = {"allOf": [reference("Base"), {"properties": {"p": restated}}]}
    client = Client(tmp_path, spec(operation("get", reference("Heir")), Base=base, Heir=heir, Thing=THING))
    assert expected in client.code and not client.lines("JSONValue")


def test_properties_beside_a_reference_count_in_3_1_and_are_reported_before(tmp_path):
    extended = operation("get", reference("Thing") | OTHER_THING | {"required": ["size"]})
    assert "{ var name: String? var size: Int " in Client(tmp_path, spec(extended, version="3.1.0", Thing=THING)).code
    assert "“properties” is ignored beside $ref" in Client(tmp_path, spec(extended, Thing=THING)).report


KIND = {"discriminator": {"propertyName": "kind"}}


@pytest.mark.parametrize(
    "schema",
    [
        {"oneOf": [THING, OTHER_THING]},
        {"oneOf": [THING, OTHER_THING], "properties": {"kind": TEXT}},
        {"oneOf": [THING, OTHER_THING], "properties": {"kind": TEXT}} | KIND,
        {"oneOf": [reference("Thing"), reference("Other")]} | KIND,
    ],
)
def test_each_choice_has_its_own_properties_and_the_unnamed_ones(tmp_path, schema):
    with_others = schema | {"additionalProperties": {"type": "boolean"}}
    code = Client(tmp_path, spec(operation("get", with_others), Thing=THING, Other=OTHER_THING)).code
    for field in ("var name: String?", "var size: Int?"):
        assert f"{field} var additionalProperties: [String: Bool]" in code


def test_mapping_in_another_file_may_give_a_bare_name(tmp_path):
    pet = {"oneOf": [{"$ref": "#/Cat"}], "discriminator": {"propertyName": "kind", "mapping": {"tabby": "Cat"}}}
    (tmp_path / "pets.json").write_text(json.dumps({"Pet": pet, "Cat": THING}))
    assert "case tabby(Cat)" in Client(tmp_path, spec(operation("pet", {"$ref": "pets.json#/Pet"})), "--strict").code


def test_descendant_does_not_take_the_tag_that_it_inherits(tmp_path):
    pet = {"properties": {"kind": TEXT}} | KIND
    dog = {"allOf": [reference("Pet"), {"properties": {"kind": {"enum": ["dog"]}}}]}
    puppy = {"allOf": [reference("Dog"), THING]}
    code = Client(tmp_path, spec(operation("pet", reference("Pet")), Pet=pet, Dog=dog, Puppy=puppy)).code
    assert 'case "dog": self = .dog(' in code and "Puppy" not in code


def test_strict_fails_for_a_scheme_only_if_a_chosen_operation_needs_it(tmp_path):
    either = operation("either", security=[{"digest": []}, {"key": []}])
    shop = spec(operation("open", security=[]), either, operation("locked")) | {"security": [{"digest": []}]}
    schemes = {"digest": {"type": "http", "scheme": "digest"}, "key": {"type": "http", "scheme": "bearer"}}
    shop["components"]["securitySchemes"] = schemes
    assert "so it has no credential" in Client(tmp_path, shop, "--strict", status=1).lines("left out")[0]
    assert "so it has no credential" in Client(tmp_path, shop, "--strict", "--only", "open,either").lines("warning")[0]


def test_operation_with_another_method_is_counted_and_can_be_chosen(tmp_path):
    shop = spec(GOOD, operation("other"))
    shop["paths"]["/p0"]["query"] = operation("search")
    client = Client(tmp_path, shop, "--only", "good,search")
    assert client.lines("left out") == [
        "paths./p0.query: the method QUERY cannot be sent, so QUERY /p0 has no function."
    ]
    assert "1 of 2 operations" in client.report


def test_plain_json_and_https_are_preferred(tmp_path):
    add = operation("add", parameters=[parameter("body", THING, required=True)], responses={"200": {"schema": THING}})
    media = {"consumes": ["application/json-patch+json", "application/json"], "produces": ["text/json"]}
    code = Client(tmp_path, swagger_2(add, schemes=["http", "https"], **media)).code
    assert "Endpoint<Add200Response>" in code and "body: .json(body))" in code and "https://shop.example" in code


def test_accented_letters_become_plain_ones(tmp_path):
    sizes = {"properties": {"größe": TEXT | {"enum": ["élevé"]}, "йод": TEXT}}
    year = parameter("query") | {"name": "año"}
    code = Client(tmp_path, spec(operation("créer", reference("Maß"), parameters=[year]), Maß=sizes)).code
    assert "func creer(ano: String? = nil) -> Endpoint<Mass>" in code and '.query("año", ano)' in code
    assert "var grosse: MassGrosse? var йод: String?" in code and 'let eleve = Self(rawValue: "élevé")' in code
