import TandemEssentials

/// Pictures for the apps' embedded samples, drawn on demand as PNG files. A seed always gives the same picture.
package enum SampleArt {
    /// Mountains and hills under a sun, 800 by 450.
    package static func landscape(seed: Int) -> Data {
        var dice = Dice(seed)
        let skies: [(top: Colour, bottom: Colour, land: Colour)] = [
            (0x3B4A8C, 0xFFC98B, 0x2A1F47), (0x4C9BD6, 0xE4F6F5, 0x14503F), (0xE5677A, 0xFFE2A8, 0x4A2545),
            (0x0F1C3F, 0x5B7DB8, 0x0A1128), (0x7CC4C9, 0xFFF3D1, 0x8A4524), (0x8E7CC3, 0xFBD9E3, 0x23395B),
        ]
        let sky = dice.pick(skies)
        var canvas = Canvas(width: 800, height: 450, top: sky.top, bottom: sky.bottom)
        canvas.circle(
            at: (dice.next(30, 150), dice.next(22, 40)), dice.next(8, 14), sky.bottom.mixed(with: 0xFFFFFF, 0.6))
        for (depth, summit) in [(0.3, 36.0), (0.5, 52.0)] {
            let rock = sky.bottom.mixed(with: sky.land, depth)
            for place in [15.0, 88, 160] {
                let x = place + dice.next(-28, 28)
                let y = summit + dice.next(-8, 12)
                canvas.polygon([(x - 75, 100), (x, y), (x + 75, 100)], rock)
                canvas.polygon([(x + 14, 100), (x, y), (x + 75, 100)], rock.mixed(with: sky.land, 0.18))
            }
        }
        canvas.ellipse(at: (dice.next(10, 60), 116), 105, 38, sky.bottom.mixed(with: sky.land, 0.78))
        canvas.ellipse(at: (dice.next(120, 170), 120), 115, 36, sky.land)
        for _ in 0..<4 {
            let x = dice.next(115, 172)
            let height = dice.next(18, 30)
            canvas.polygon([(x - height / 5, 95), (x, 95 - height), (x + height / 5, 95)], sky.land)
        }
        return canvas.png
    }

    /// A head and shoulders, 256 by 256.
    package static func portrait(seed: Int) -> Data {
        var dice = Dice(seed)
        let backdrop = dice.pick(pastels)
        let skin: Colour = dice.pick([0xF8D9C0, 0xEDBE9A, 0xD9A074, 0xB57A50, 0x8D5A3A])
        let hair: Colour = dice.pick([0x231C1A, 0x4A2F22, 0x7A4A26, 0xC9963F, 0xA6482A, 0x8E9196])
        let shade = skin.mixed(with: 0x5A2A1A, 0.2)
        var canvas = Canvas(width: 256, height: 256, top: backdrop.mixed(with: 0xFFFFFF, 0.3), bottom: backdrop)
        let style = dice.pick([0, 1, 2, 3])
        if style == 0 { canvas.ellipse(at: (50, 53), 27, 36, hair) }
        if style == 1 { canvas.circle(at: (50, 16), 9, hair) }
        canvas.ellipse(at: (50, 105), 38, 30, dice.pick([0x2F5D8A, 0xB8473F, 0x2E7D66, 0xD99A2B, 0x5B4B8A, 0x39424E]))
        canvas.ellipse(at: (50, 70), 8.5, 13, shade)
        canvas.ellipse(at: (50, 38), style == 2 ? 26 : 22, style == 2 ? 24 : 20, hair)
        canvas.ellipse(at: (50, 48), 18.5, 22, skin)
        canvas.ellipse(at: (dice.next(44, 56), 28), 16, 8, hair)
        canvas.ellipse(at: (50, 59), 6.5, 4.5, 0x8C3B35)
        canvas.ellipse(at: (50, 57), 8, 4, skin)
        canvas.ellipse(at: (50, 54), 2.2, 1.5, shade)
        for x in [42.5, 57.5] { canvas.ellipse(at: (x, 47), 1.9, 2.3, 0x231C1A) }
        return canvas.png
    }

    /// A kitten's face, 600 by 450.
    package static func kitten(seed: Int) -> Data {
        var dice = Dice(seed)
        let backdrop = dice.pick(pastels)
        let fur: Colour = dice.pick([0xE8994A, 0x8B909A, 0x3A3740, 0xF6EBDC, 0xA9774F, 0xC9B79C])
        let eyes: Colour = dice.pick([0x8FBF5A, 0xE9BC45, 0x6FB3DE])
        let light = fur.mixed(with: 0xFFFFFF, 0.65)
        let dark = fur.mixed(with: 0x201510, 0.3)
        let middle = dice.next(58, 75)
        let gaze = dice.next(-1.5, 1.5)
        var canvas = Canvas(width: 600, height: 450, top: backdrop.mixed(with: 0xFFFFFF, 0.3), bottom: backdrop)
        canvas.ellipse(at: (middle, 104), 29, 36, fur.mixed(with: dark, 0.4))
        canvas.ellipse(at: (middle, 102), 14, 26, light)
        for side in [-1.0, 1] {
            let tip = (x: middle + side * dice.next(25, 32), y: dice.next(9, 14))
            canvas.polygon([(middle + side * 32, 46), tip, (middle + side * 6, 29)], fur)
            canvas.polygon(
                [(middle + side * 28, 42), (tip.x - side * 2, tip.y + 7), (middle + side * 13, 31)], 0xF0A8A8)
        }
        canvas.ellipse(at: (middle, 53), 34, 27, fur)
        for x in dice.pick([[], [middle - 7, middle, middle + 7]]) {
            canvas.polygon([(x - 2, 27), (x + 2, 27), (x, 39)], dark)
        }
        for side in [-1.0, 1] {
            let eye = middle + side * 14
            canvas.circle(at: (eye, 51), 6.5, eyes)
            canvas.ellipse(at: (eye + gaze, 51), 3.8, 5.2, 0x1B1820)
            canvas.circle(at: (eye + gaze + 1.6, 48.6), 1.5, 0xFFFFFF)
            canvas.ellipse(at: (middle + side * 5.5, 66), 7, 5.5, light)
            for y in [59.0, 67, 75] {
                canvas.polygon(
                    [(middle + side * 11, 65.5), (middle + side * 44, y), (middle + side * 11, 66.6)], light)
            }
        }
        canvas.polygon([(middle - 3.8, 59.5), (middle + 3.8, 59.5), (middle, 64.5)], 0xE07F88)
        return canvas.png
    }

    private static let pastels: [Colour] = [0xA9D2E8, 0xF5C6AA, 0xB5DDB9, 0xD3C2EC, 0xF4DC94, 0xF2B8C6, 0x9FD8D2]
}

/// Repeatable choices: a linear congruential generator, scrambled so that neighbouring seeds differ at once.
private struct Dice {
    private var state: UInt64

    init(_ seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

    mutating func next(_ low: Double, _ high: Double) -> Double {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        let scrambled = (state ^ state >> 29) &* 0xBF58_476D_1CE4_E5B9
        return low + (high - low) * Double(scrambled >> 40) / Double(1 << 24)
    }

    mutating func pick<Choice>(_ choices: [Choice]) -> Choice { choices[Int(next(0, Double(choices.count)))] }
}
