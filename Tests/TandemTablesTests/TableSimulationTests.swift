import TandemTesting
import Testing

struct TableSimulationTests {
    @Test func syncedTablesSurviveAnyHistory() async throws {
        for seed in SeededGenerator.seeds {
            let forum = Forum(rule: Forum.Rule.allCases[seed % 3], settlesClashes: seed.isMultiple(of: 2))
            try await forum.simulation.run(seed: seed)
        }
    }

    @Test func seedReplaysExactly() async throws {
        let simulation = Forum().simulation
        for seed in 0..<5 { #expect(try await simulation.run(seed: seed) == simulation.run(seed: seed)) }
        #expect(try await simulation.run(seed: 1) != simulation.run(seed: 2))
    }

    @Test(
        arguments: zip(
            Forum.Bug.allCases,
            [
                TableSimulation.Invariant.createdOnce, .createdOnce, .onlyEditsAreSent, .editStays, .editStays,
                .parentComesFirst, .converges, .nothingLost,
            ]))
    func catchesAPlantedBug(bug: Forum.Bug, invariant: TableSimulation.Invariant) async throws {
        for seed in 0..<300 {
            do {
                try await Forum(bug: bug).simulation.run(seed: seed)
            } catch let failure as TableSimulation.Failure {
                #expect(failure.description.contains("TANDEM_SEED=\(seed)."))
                if failure.invariant == invariant { return }
            }
        }
        Issue.record("No seed caught it.")
    }
}
