import Foundation

extension SampleRepository {
    /// The invented to-do list of a shared garden.
    static var garden: SampleRepository {
        var garden = SampleRepository()
        var date = Date(timeIntervalSince1970: 1_775_030_400)
        func later() -> Date {
            date += 19 * 3600
            return date
        }
        garden.add(
            "Order seed potatoes", "Two sacks of earlies, one of maincrop.", by: "noor", at: later(), isClosed: true)
        let gate = garden.add(
            "The gate sticks", "It has to be lifted before the latch will move.", by: "ada", at: later())
        garden.comment(on: gate, "Only after rain. I think the post is swelling.", by: "tomás", at: later())
        garden.comment(on: gate, "I can plane the edge on Saturday.", by: "noor", at: later())
        garden.add("Turn the compost", "The left bay is ready to spread.", by: "tomás", at: later(), isClosed: true)
        let butt = garden.add("The water butt leaks at the tap", "It loses a bucket a day.", by: "noor", at: later())
        garden.comment(on: butt, "There are spare washers in the blue tin.", by: "ada", at: later())
        garden.add(
            "Net the brassicas", "The pigeons have found bed 4.\n\nWe need six metres of mesh.", by: "ada", at: later())
        garden.add("Label the seed trays", "Nobody knows which are the leeks.", by: "tomás", at: later())
        garden.add("Plan the summer watering rota", "Say which weeks you are away.", by: "noor", at: later())
        return garden
    }
}
