// Generated code: edit the spec, and run in this folder
// generate-client ../../../../.build/specs/gitea.json . --name Gitea --access internal --only=userGetCurrent,issueListIssues,issueGetIssue,issueCreateIssue,issueEditIssue,issueDelete,issueGetRepoComments,issueGetComments,issueCreateComment
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// This documentation describes the Gitea API.
enum Gitea {
    /// The address of the first server in the spec, on a host such as `https://example.com`. The spec names
    /// none.
    static func baseURL(server: URL) -> URL { server.appending(path: "api/v1") }

    /// This authentication option is deprecated for removal in Gitea 1.23. Please use AuthorizationHeaderToken
    /// instead.
    static func accessToken(_ key: Secret) -> Credential { .query("access_token", key) }

    /// API tokens must be prepended with "token" followed by a space.
    static func authorizationHeaderToken(_ key: Secret) -> Credential { .header("Authorization", key) }

    /// The credential for the security scheme of this name.
    static func basicAuth(user: String, password: Secret) -> Credential { .basic(user: user, password: password) }

    /// Sudo API request as the user provided as the key. Admin privileges are required.
    static func sudoHeader(_ key: Secret) -> Credential { .header("Sudo", key) }

    /// Sudo API request as the user provided as the key. Admin privileges are required.
    static func sudoParam(_ key: Secret) -> Credential { .query("sudo", key) }

    /// Must be used in combination with BasicAuth if two-factor authentication is enabled.
    static func totpHeader(_ key: Secret) -> Credential { .header("X-GITEA-OTP", key) }

    /// This authentication option is deprecated for removal in Gitea 1.23. Please use AuthorizationHeaderToken
    /// instead.
    static func token(_ key: Secret) -> Credential { .query("token", key) }

    /// Add a comment to an issue
    static func issueCreateComment(owner: String, repo: String, index: Int, body: CreateIssueCommentOption? = nil)
        -> Endpoint<Comment>
    {
        Endpoint<Comment>(
            .post, "/repos/\(owner.parameterText)/\(repo.parameterText)/issues/\(index.parameterText)/comments",
            body: body.map { body in .json(body) })
    }

    /// Create an issue. If using deadline only the date will be taken into account, and time of day ignored.
    static func issueCreateIssue(owner: String, repo: String, body: CreateIssueOption? = nil) -> Endpoint<Issue> {
        Endpoint<Issue>(
            .post, "/repos/\(owner.parameterText)/\(repo.parameterText)/issues", body: body.map { body in .json(body) })
    }

    /// Delete an issue
    static func issueDelete(owner: String, repo: String, index: Int) -> Endpoint<Void> {
        Endpoint<Void>(.delete, "/repos/\(owner.parameterText)/\(repo.parameterText)/issues/\(index.parameterText)")
    }

    /// Edit an issue. If using deadline only the date will be taken into account, and time of day ignored.
    static func issueEditIssue(owner: String, repo: String, index: Int, body: EditIssueOption? = nil) -> Endpoint<Issue>
    {
        Endpoint<Issue>(
            .patch, "/repos/\(owner.parameterText)/\(repo.parameterText)/issues/\(index.parameterText)",
            body: body.map { body in .json(body) })
    }

    /// List all comments on an issue
    static func issueGetComments(owner: String, repo: String, index: Int, since: Date? = nil, before: Date? = nil)
        -> Endpoint<[Comment]>
    {
        Endpoint<[Comment]>(
            .get, "/repos/\(owner.parameterText)/\(repo.parameterText)/issues/\(index.parameterText)/comments"
        )
        .adding([
            .query("since", since),
            .query("before", before),
        ])
    }

    /// Get an issue
    static func issueGetIssue(owner: String, repo: String, index: Int) -> Endpoint<Issue> {
        Endpoint<Issue>(.get, "/repos/\(owner.parameterText)/\(repo.parameterText)/issues/\(index.parameterText)")
    }

    /// List all comments in a repository
    static func issueGetRepoComments(
        owner: String, repo: String, since: Date? = nil, before: Date? = nil, page: Int? = nil, limit: Int? = nil
    ) -> Endpoint<[Comment]> {
        Endpoint<[Comment]>(.get, "/repos/\(owner.parameterText)/\(repo.parameterText)/issues/comments")
            .adding([
                .query("since", since),
                .query("before", before),
                .query("page", page),
                .query("limit", limit),
            ])
    }

    /// List a repository's issues
    static func issueListIssues(
        owner: String, repo: String, state: IssueListIssuesState? = nil, labels: String? = nil, q: String? = nil,
        type: IssueListIssuesType? = nil, milestones: String? = nil, since: Date? = nil, before: Date? = nil,
        createdBy: String? = nil, assignedBy: String? = nil, mentionedBy: String? = nil, page: Int? = nil,
        limit: Int? = nil
    ) -> Endpoint<[Issue]> {
        Endpoint<[Issue]>(.get, "/repos/\(owner.parameterText)/\(repo.parameterText)/issues")
            .adding([
                .query("state", state),
                .query("labels", labels),
                .query("q", q),
                .query("type", type),
                .query("milestones", milestones),
                .query("since", since),
                .query("before", before),
                .query("created_by", createdBy),
                .query("assigned_by", assignedBy),
                .query("mentioned_by", mentionedBy),
                .query("page", page),
                .query("limit", limit),
            ])
    }

    /// Get the authenticated user
    static func userGetCurrent() -> Endpoint<User> {
        Endpoint<User>(.get, "/user")
    }
}
