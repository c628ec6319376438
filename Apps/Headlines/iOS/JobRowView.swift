import HeadlinesScreens
import SwiftUI

/// A job's progress and a way to stop it, or how it went and a way to dismiss that.
struct JobRowView: View {
    let job: JobRow
    let close: () -> Void

    var body: some View {
        VStack(alignment: .leading) {
            HStack {
                Text(job.title).font(.footnote)
                Spacer()
                if job.isRunning, job.total == 0 { ProgressView() }
                Button(job.isRunning ? "Stop" : "Dismiss") { close() }.buttonStyle(.borderless)
            }
            if job.isRunning, job.total > 0 {
                ProgressView("\(job.done) of \(job.total)", value: Double(job.done), total: Double(job.total))
            }
            ForEach(Array(job.failures.enumerated()), id: \.offset) { ProblemLabel($0.element, kind: job.failureKind) }
        }
    }
}
