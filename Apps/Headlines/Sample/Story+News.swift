extension Story {
    /// What the sample's NewsAPI offers, newest first.
    static let news = [
        Story(
            .town,
            "Night ferry returns to Port Averly after eleven years",
            "The last boat to the islands will leave at midnight again, and the first crossing sold out in an hour.",
            """
            Islanders have campaigned for a late sailing since it was cut, saying that they could not work an \
            evening shift or see a play on the mainland without paying for a bed.
            """,
            """
            The service runs four nights a week until autumn. The harbour board will keep it if boats are a third \
            full on average.
            """),
        Story(
            .science,
            "A lake that rings like a bell gives up its secret",
            "Each spring, Lake Sorrel hums a low note for about a week. Microphones under the ice have found out why.",
            """
            As the morning sun warms the surface, thousands of small cracks open at once, and the almost circular \
            basin makes the whole sheet vibrate like a drum.
            """,
            "The pitch falls as the ice thins, so wardens now hope to tell by ear when it is no longer safe to skate."),
        Story(
            .technology,
            "The town that runs its buses from a single old laptop",
            "Brindle Cross replaced a costly dispatch system with a program written by one of its own drivers.",
            """
            The program knows six routes, fourteen buses and every set of roadworks, and it keeps working when the \
            depot's connection does not.
            """,
            """
            Punctuality has risen since the change. Asked what she would add next, its author said that she would \
            rather take something out.
            """),
        Story(
            .business,
            "Bakers buy the mill that they could not do without",
            "Nineteen small bakeries have pooled their savings to keep the valley's last flour mill open.",
            """
            The mill was due to close in March. Under the new cooperative each bakery has one vote, whether it buys \
            a sack a week or a lorry load.
            """,
            """
            Two farms have already agreed to sow older kinds of wheat, now that they have a buyer ten minutes down \
            the road.
            """),
        Story(
            .sports,
            "Goalkeeper, 44, scores the winner in her final match",
            "Hollin Rovers stayed up by one point, thanks to the only goal of a twenty-five-year career.",
            """
            With seconds left she went up for a corner, mostly, she admitted, to have a look at the other end of the\
             pitch. The ball found her knee.
            """,
            """
            The club has offered her another season. She says that she prefers to retire with a perfect record of \
            one shot and one goal.
            """),
        Story(
            .health,
            "Walking groups empty a clinic's waiting room",
            """
            A practice that moved its routine check-ups to the towpath says that patients now talk more, and miss \
            fewer appointments.
            """,
            """
            Nurses meet six patients at a time at the lock gates, and take blood pressure on a bench before and \
            after a half-hour stroll.
            """,
            """
            The staff caution that this is one practice and one summer. A proper comparison with three neighbouring \
            clinics starts in May.
            """),
        Story(
            .arts,
            "Orchestra plays on through a power cut, from memory",
            """
            When the lights failed in the slow movement, nobody stopped. The audience has asked for it to happen \
            again.
            """,
            """
            For nineteen minutes the Averly Sinfonia played in complete darkness, following the breathing of the \
            first oboe in place of a baton.
            """,
            """
            The hall will now hold one unlit concert each season, with the exit signs left on and the programme \
            announced afterwards.
            """),
        Story(
            .town,
            "Library drops its fines and gets 4,000 books back",
            "Among them was an atlas borrowed in 1974, which shows several countries that no longer exist.",
            """
            Fines brought in less than it cost to collect them, the head librarian said, and kept away the families \
            who most needed the place.
            """,
            """
            Membership is up by a fifth. The atlas will go on display, open at the page where its borrower had \
            pressed a fern.
            """),
        Story(
            .technology,
            "Repair café publishes the manuals that makers would not",
            "Volunteers have drawn and photographed the insides of 600 kettles, radios and vacuum cleaners.",
            """
            Each guide lists the part that usually fails, the tools needed to reach it, and the one screw that is \
            hidden under a rubber foot.
            """,
            """
            Two manufacturers objected at first. One of them has since begun sending its own customers to the \
            guides.
            """),
        Story(
            .science,
            "Moths are steering by the glow of the motorway",
            """
            A three-year count along the coast suggests that road lighting has bent an ancient migration by nine \
            kilometres.
            """,
            """
            Tagged moths that once crossed the estuary at its mouth now follow the lamps inland to the bridge, and \
            arrive a night later.
            """,
            """
            The roads office has agreed to dim a trial stretch for two weeks each August, so that the idea can be \
            tested.
            """),
        Story(
            .business,
            "Four-day week sticks at the button factory",
            "A year on, Pell and Daughters makes slightly more buttons than before, and has not lost a single worker.",
            """
            The firm found its spare day by cancelling a morning meeting and by changing colours on the presses once\
             a day instead of three times.
            """,
            """
            Customers noticed only that nobody answers on Fridays. Most of them, it turned out, never rang on \
            Fridays.
            """),
        Story(
            .sports,
            "Fog sends a whole marathon the wrong way",
            "All 812 runners followed the leader down a farm track, and everyone's time will stand.",
            """
            The detour added just over a kilometre and one gate. Officials ruled that since nobody had run the \
            proper course, nobody had gained.
            """,
            """
            The farmer, who handed out water from a milking bucket, has been asked to host the same mistake next \
            year.
            """),
        Story(
            .health,
            "Hospital turns down its beeps, and patients sleep",
            "One ward counted 700 alarms a night. Nine in ten of them needed nobody to do anything.",
            """
            Engineers and nurses went through the machines one at a time, silencing reminders and sending the urgent\
             alerts to a pager.
            """,
            "Patients report about an hour more sleep. The night staff say that they now hear the alarms that matter."),
        Story(
            .arts,
            "Lost silent comedy found in a cinema's ceiling",
            "Builders took the seven reels for insulation. All but the ending can be shown.",
            """
            The film follows a postman who tries to deliver a piano to a lighthouse, and was thought to have burned \
            with its studio.
            """,
            """
            The archive is inviting schools to write the missing last scene, and will screen the best three with \
            live music.
            """),
        Story(
            .town,
            "Beavers finish the flood scheme ahead of the council",
            """
            A dam planned for next year is no longer needed, because a better one has appeared forty metres \
            upstream.
            """,
            """
            Surveyors say that the ponds held back most of November's storm, and that the high street stayed dry for\
             the first time in six winters.
            """,
            """
            The money set aside will pay for willow planting, and for a footbridge to replace the one that was \
            eaten.
            """),
        Story(
            .technology,
            "Mountain huts get mail by passing hikers",
            "A pocket relay carries messages between huts that have no signal, at walking pace.",
            """
            Each hut's box hands its messages to any phone that passes, and the phone drops them at the next box \
            without its owner doing a thing.
            """,
            """
            A note takes about five hours to reach the valley. Wardens say that this is quick enough for an order of\
             onions.
            """),
        Story(
            .science,
            "Seeds from a shipwreck sprout after 140 years",
            "Three of sixty barley grains from a sealed jar have put up leaves in a university greenhouse.",
            """
            The jar lay in cold mud at a steady temperature, which is close to what a modern seed bank does on \
            purpose.
            """,
            "If the plants set seed, breeders will look at how this forgotten variety copes with salt."),
        Story(
            .business,
            "Market stalls outgrow the shopping centre",
            "Traders who were let in to fill empty shops now pay more rent, between them, than the chains that left.",
            """
            The centre offers leases by the week, with a counter and a lamp included, and has a waiting list for the\
             first time since it opened.
            """,
            "Its busiest unit sharpens knives. The second busiest sells plasters, which both owners insist is chance."),
        Story(
            .sports,
            "Rowing club's slowest crew crosses the sea first",
            "They left a day late, missed the storm, and arrived to find nobody waiting.",
            """
            The four, whose ages add up to 251, had stayed behind to mend a seat. Faster boats spent two days \
            sheltering behind an island.
            """,
            "They tied up, found a café, and were on their second breakfast when the race officials came in."),
        Story(
            .health,
            "School starts an hour later, and lateness halves",
            "Teenagers at Brindle Academy are sleeping forty minutes more, according to their own diaries.",
            """
            Teachers had feared that pupils would simply go to bed later. Most did not, and first lessons are now \
            the best attended of the day.
            """,
            "The hardest part was the bus timetable, which had to be agreed with two other schools and a dairy."),
        Story(
            .arts,
            "A novel written on postcards reaches its last reader",
            """
            For two years an author posted one page a day, each to a different stranger. They have finally met to \
            read it.
            """,
            """
            The 730 recipients stood in order around a football pitch and read aloud in turn, which took a little \
            over nine hours.
            """,
            """
            Eleven cards were missing. The author declined to fill the gaps, and said that the book was better \
            without them.
            """),
        Story(
            .town,
            "Clock tower is right for the first time since 1962",
            "Residents are finding it hard to adjust.",
            """
            The clock had run four minutes fast for so long that trains, shops and weddings were all arranged around\
             it.
            """,
            "After a week of missed buses, the council is consulting on whether to have it made wrong again."),
        Story(
            .technology,
            "Weather station built from a doorbell beats the forecast",
            "A pupil's rooftop sensor gives the harbour twenty minutes' warning of sea fog.",
            "It watches a lamp on the far breakwater, and rings in the harbour office when the light begins to blur.",
            "The pilots have ordered three more, and have asked only for a different chime."),
        Story(
            .science,
            "Astronomers ask a village to draw its curtains, and it does",
            "One dark hour was enough to photograph a comet that will not be back for 900 years.",
            """
            Every house, both pubs and the petrol station switched off at ten. Many people went outside, and saw the\
             Milky Way from their own street.
            """,
            "The observatory has sent each household a print. The village has asked when it can do it again."),
        Story(
            .business,
            "Wool that was burned as waste now keeps houses warm",
            "Hill farmers are being paid for coarse fleeces again, by a firm that presses them into insulation.",
            """
            Until last year a fleece fetched less than the cost of shearing it. The new panels use the roughest \
            grades, which weavers turn down.
            """,
            "The firm's first customer was the shed in which the panels are made."),
        Story(
            .sports,
            "Chess final is decided after a nine-month adjournment",
            "Both players had forgotten whose move it was.",
            """
            The game was paused when the club's roof began to leak, and the board stayed under a cake cover while \
            repairs dragged on.
            """,
            "A photograph settled the matter. White thought for a further forty minutes, and offered a draw."),
        Story(
            .health,
            "Pharmacy's plain labels cut mistakes with medicines",
            "Instructions now say when to take a pill by naming meals, in type twice the size.",
            """
            The pharmacist tried each wording on customers in the queue, and threw out any that two people read in \
            different ways.
            """,
            "Calls asking what a label means have fallen from thirty a week to four."),
        Story(
            .arts,
            "Museum hangs its paintings at a child's height",
            "Adults are offered a cushion, and are staying twice as long.",
            """
            The experiment was meant to last for one holiday. Curators noticed that people who sit down to look at a\
             picture go on looking.
            """,
            "One gallery will stay low for good. The cushions have been replaced twice."),
    ]
}
