import HeadlinesScreens
import TandemScreens
import TandemWeb

extension Page {
    /// A row for each job: its progress and a way to stop it, or how it went and a way to dismiss that.
    func jobs(_ jobs: [JobRow], close: (String) -> S.Intent) -> HTML? {
        let rows = jobs.map { job -> HTML in
            let amount: HTML? = job.total == 0 ? nil : #"value="\#(job.done)" max="\#(job.total)""#
            let icon: HTML? = job.failureKind.map { "\(Icon($0))" }
            let progress: HTML? = job.isRunning ? #"<progress aria-label="\#(job.title)" \#(amount)></progress>"# : nil
            let failures = job.failures.map { "<li>\($0)</li>" as HTML }
            let list: HTML? = failures.isEmpty ? nil : #"<ul class="hint" tabindex="0">\#(failures)</ul>"#
            let control = job.isRunning ? button("Stop", close(job.id)) : button(.close, "Dismiss", close(job.id))
            return """
                <div class="job" data-key="\(job.id)">\
                <div><p role="status">\(icon)\(job.title)</p>\(progress)</div>\(control)\(list)</div>
                """
        }
        return rows.isEmpty ? nil : #"<div class="jobs" data-key="jobs">\#(rows)</div>"#
    }
}
