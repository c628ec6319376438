import Testing

@testable import TandemSwiftUI

@Test(arguments: [
    (4000, 3000, 400), (3000, 4000, 400), (120, 80, 120), (300, 60_000, 4096), (0, 0, 1), (.max, 1, 4096),
])
func aPictureIsDecodedNoLargerThanItsFrameNeeds(width: Int, height: Int, expected: Int) {
    #expect(Downsampling.longestSide(width: width, height: height, covering: 300) == expected)
}
