extension Story {
    /// What the sample's feeds offer, newest first.
    static let posts = [
        Story(
            .walks,
            "The long way round Sorrel Ridge",
            "Fourteen kilometres, two stiles and the best bench in the county.",
            """
            Most people climb the ridge from the car park and are down again by lunch. Go round by the old drove \
            road instead, and you will have the larches to yourself.
            """,
            """
            <h2>The route</h2><ol><li>Leave the village by the chapel, keeping the stream on your left.</li><li>At \
            the sheepfold, take the <strong>fainter</strong> of the two paths.</li><li>Follow the wall to the \
            top.</li></ol>
            """,
            """
            <blockquote><p>If you can see the sea, it is going to rain. If you cannot, it is \
            raining.</p></blockquote>
            """,
            "That is carved on the bench, and I have never known it to be wrong."),
        Story(
            .workshop,
            "A doorbell that sends no data anywhere",
            "Two wires, one chime, and six lines of code that I later removed.",
            """
            I set out to build a clever doorbell. The first version logged every ring, and the program was \
            pleasingly short.
            """,
            "<pre><code>while true {\n    if button.isPressed { chime.ring() }\n}</code></pre>",
            """
            Reading it over, I saw that the computer was doing the job of a piece of wire. I have replaced it with a\
             piece of wire, and it has not needed an update since.
            """),
        Story(
            .garden,
            "What the beans taught me this year",
            "I grew three kinds side by side and, for once, weighed everything.",
            "Each row had twelve plants, the same compost and the same neglect.",
            """
            <table><tr><th>Bean</th><th>First picking</th><th>Crop</th></tr><tr><td>Scarlet runner</td><td>19 \
            July</td><td>11 kg</td></tr><tr><td>Purple climbing</td><td>8 July</td><td>7 kg</td></tr><tr><td>Dwarf \
            yellow</td><td>28 June</td><td>3 kg</td></tr></table>
            """,
            """
            The runners won on weight, but we ate every purple bean and gave most of the runners away. Next year I \
            shall weigh what gets eaten.
            """),
        Story(
            .kitchen,
            "Soup from the bottom of the fridge",
            "Not so much a recipe as an order of events.",
            """
            Soften anything from the onion family for longer than seems needed. Add the hard vegetables, then water,\
             and the soft ones last.
            """,
            """
            <ul><li>If it tastes flat, it wants salt.</li><li>If it still tastes flat, it wants lemon.</li><li>If it\
             is brown, call it rustic.</li></ul>
            """,
            "It is always better on the second day, by which time there is none left."),
        Story(
            .walks,
            "In praise of turning back",
            "The summit was two hundred metres away, and so was the thunder.",
            """
            I have turned back on Hollin Fell four times and reached the top twice, and I remember the four days \
            better.
            """,
            """
            Choose your turning time at breakfast, while you are warm and sensible, and write it on your hand. The \
            person on the hill cannot be trusted with the decision.
            """),
        Story(
            .workshop,
            "Sharpening, without the mysticism",
            "One stone, one angle, five minutes.",
            """
            People will sell you nine grades of stone and a leather strop. What a chisel needs is to be sharpened \
            often, which will happen only if it is easy.
            """,
            "Keep the stone on the bench with its lid off. When you wonder whether the edge is dull, it is."),
        Story(
            .garden,
            "A truce with the slugs",
            "They get the bed by the wall. I get the rest.",
            """
            After years of copper tape and midnight patrols, I planted a row of lettuce just for them, in the \
            dampest corner.
            """,
            """
            The frogs found it within a week. I had been trying to do the frogs' job, at night, with a torch, and \
            without their talent for it.
            """),
        Story(
            .kitchen,
            "Bread for people who are out all day",
            "Mix it at night, ignore it, and bake it when you get home.",
            """
            Stir 500 grams of flour, 375 of water, ten of salt and a pinch of yeast until no dry flour is left. \
            Cover it and go to bed.
            """,
            """
            Time does the kneading. The next evening, fold it into a ball, rest it while the oven heats, and bake it\
             in a lidded pot.
            """),
        Story(
            .walks,
            "The estuary at low tide",
            "A walk that exists for three hours a day.",
            """
            Check the tide table, then check it again. The sand road to the island is marked with poles, and it is \
            firm as long as you stay beside them.
            """,
            "Go barefoot. There is a tap behind the lifeboat shed, and usually a queue of people standing on one leg."),
    ]
}
