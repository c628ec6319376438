import Testing

@testable import TandemJVM

struct TypeShapeTests {
    @Test func acceptsTheMembersInAnyOrder() throws {
        try TypeShape.check([
            "TandemScreens.Picture": "trustedHost: Optional<String>; referrer: Optional<String>; url: String",
            "TandemScreens.LoadStatus": "idle; loading; failed: (message: String)",
        ])
    }

    @Test(arguments: [
        (
            "TandemScreens.Picture", "url: String; referrer: Optional<String>",
            "also has `trustedHost: Optional<String>`"
        ),
        ("TandemScreens.Picture", "url: Int; trustedHost: Optional<String>", "has no `url: Int`"),
        ("TandemScreens.LoadStatus", "idle; failed: (message: String)", "also has `loading`"),
        ("TandemScreens.LoadStatus", "idle; loading; failed: (text: String)", "has no `failed: (text: String)`"),
        ("TandemScreens.Painting", "", "no type TandemScreens.Painting"),
        ("TandemScreens.Navigation", "", "no type TandemScreens.Navigation"),
        ("TandemScreens.Message", "", "no type TandemScreens.Message"),
        ("TandemScreens.9\u{1}", "", "no type"),
        ("", "", "no type"),
    ])
    func namesWhatDiffers(type: String, members: String, expected: String) {
        #expect { try TypeShape.check([type: members]) } throws: { "\($0)".contains(expected) }
    }
}
