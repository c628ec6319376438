// Generated code: edit the spec, and run in this folder
// generate-client ../../../../.build/specs/gitea.json . --name Gitea --access internal --only=userGetCurrent,issueListIssues,issueGetIssue,issueCreateIssue,issueEditIssue,issueDelete,issueGetRepoComments,issueGetComments,issueCreateComment
// Types: exact

import TandemHTTP

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Gitea {
    /// Attachment a generic attachment
    struct Attachment: Codable, Hashable, Sendable {
        /// DownloadURL is the URL to download the attachment
        var browserDownloadUrl: String?
        /// The `created_at` field.
        var createdAt: Date?
        /// DownloadCount is the number of times the attachment has been downloaded
        var downloadCount: Int?
        /// ID is the unique identifier for the attachment
        var id: Int?
        /// Name is the filename of the attachment
        var name: String?
        /// Size is the file size in bytes
        var size: Int?
        /// UUID is the unique identifier for the attachment file
        var uuid: String?

        private enum CodingKeys: String, LenientCodingKey {
            case browserDownloadUrl = "browser_download_url"
            case createdAt = "created_at"
            case downloadCount = "download_count"
            case id
            case name
            case size
            case uuid
        }
    }
}

extension Gitea {
    /// Comment represents a comment on a commit or issue
    struct Comment: Codable, Hashable, Sendable {
        /// Attachments contains files attached to the comment
        var assets: [Attachment]?
        /// Body contains the comment text content
        var body: String?
        /// The `created_at` field.
        var createdAt: Date?
        /// HTMLURL is the web URL for viewing the comment
        var htmlUrl: String?
        /// ID is the unique identifier for the comment
        var id: Int?
        /// IssueURL is the API URL for the issue
        var issueUrl: String?
        /// OriginalAuthor is the original author name (for imported comments)
        var originalAuthor: String?
        /// OriginalAuthorID is the original author ID (for imported comments)
        var originalAuthorId: Int?
        /// PRURL is the API URL for the pull request (if applicable)
        var pullRequestUrl: String?
        /// The `updated_at` field.
        var updatedAt: Date?
        /// The `user` field.
        var user: User?

        private enum CodingKeys: String, LenientCodingKey {
            case assets
            case body
            case createdAt = "created_at"
            case htmlUrl = "html_url"
            case id
            case issueUrl = "issue_url"
            case originalAuthor = "original_author"
            case originalAuthorId = "original_author_id"
            case pullRequestUrl = "pull_request_url"
            case updatedAt = "updated_at"
            case user
        }
    }
}

extension Gitea {
    /// CreateIssueCommentOption options for creating a comment on an issue
    struct CreateIssueCommentOption: Codable, Hashable, Sendable {
        /// The `body` field.
        var body: String
    }
}

extension Gitea {
    /// CreateIssueOption options to create one issue
    struct CreateIssueOption: Codable, Hashable, Sendable {
        /// deprecated
        var assignee: String?
        /// The `assignees` field.
        var assignees: [String]?
        /// The `body` field.
        var body: String?
        /// The `closed` field.
        var closed: Bool?
        /// The `due_date` field.
        var dueDate: Date?
        /// list of label ids
        var labels: [Int]?
        /// milestone id
        var milestone: Int?
        /// The `ref` field.
        var ref: String?
        /// The `title` field.
        var title: String

        private enum CodingKeys: String, LenientCodingKey {
            case assignee
            case assignees
            case body
            case closed
            case dueDate = "due_date"
            case labels
            case milestone
            case ref
            case title
        }
    }
}

extension Gitea {
    /// EditIssueOption options for editing an issue
    struct EditIssueOption: Codable, Hashable, Sendable {
        /// deprecated
        var assignee: String?
        /// The `assignees` field.
        var assignees: [String]?
        /// The `body` field.
        var body: String?
        /// The `due_date` field.
        var dueDate: Date?
        /// The `milestone` field.
        var milestone: Int?
        /// The `ref` field.
        var ref: String?
        /// The `state` field.
        var state: String?
        /// The `title` field.
        var title: String?
        /// The `unset_due_date` field.
        var unsetDueDate: Bool?

        private enum CodingKeys: String, LenientCodingKey {
            case assignee
            case assignees
            case body
            case dueDate = "due_date"
            case milestone
            case ref
            case state
            case title
            case unsetDueDate = "unset_due_date"
        }
    }
}

extension Gitea {
    /// Issue represents an issue in a repository
    struct Issue: Codable, Hashable, Sendable {
        /// The `assets` field.
        var assets: [Attachment]?
        /// The `assignee` field.
        var assignee: User?
        /// The `assignees` field.
        var assignees: [User]?
        /// The `body` field.
        var body: String?
        /// The `closed_at` field.
        var closedAt: Date?
        /// The `comments` field.
        var comments: Int?
        /// The `created_at` field.
        var createdAt: Date?
        /// The `due_date` field.
        var dueDate: Date?
        /// The `html_url` field.
        var htmlUrl: String?
        /// The `id` field.
        var id: Int?
        /// The `is_locked` field.
        var isLocked: Bool?
        /// The `labels` field.
        var labels: [Label]?
        /// The `milestone` field.
        var milestone: Milestone?
        /// The `number` field.
        var number: Int?
        /// The `original_author` field.
        var originalAuthor: String?
        /// The `original_author_id` field.
        var originalAuthorId: Int?
        /// The `pin_order` field.
        var pinOrder: Int?
        /// The `pull_request` field.
        var pullRequest: PullRequestMeta?
        /// The `ref` field.
        var ref: String?
        /// The `repository` field.
        var repository: RepositoryMeta?
        /// The `state` field.
        var state: String?
        /// The `time_estimate` field.
        var timeEstimate: Int?
        /// The `title` field.
        var title: String?
        /// The `updated_at` field.
        var updatedAt: Date?
        /// The `url` field.
        var url: String?
        /// The `user` field.
        var user: User?

        private enum CodingKeys: String, LenientCodingKey {
            case assets
            case assignee
            case assignees
            case body
            case closedAt = "closed_at"
            case comments
            case createdAt = "created_at"
            case dueDate = "due_date"
            case htmlUrl = "html_url"
            case id
            case isLocked = "is_locked"
            case labels
            case milestone
            case number
            case originalAuthor = "original_author"
            case originalAuthorId = "original_author_id"
            case pinOrder = "pin_order"
            case pullRequest = "pull_request"
            case ref
            case repository
            case state
            case timeEstimate = "time_estimate"
            case title
            case updatedAt = "updated_at"
            case url
            case user
        }
    }
}

extension Gitea {
    /// whether issue is open or closed
    struct IssueListIssuesState: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `"closed"`.
        static let closed = Self(rawValue: "closed")
        /// The value `"open"`.
        static let open = Self(rawValue: "open")
        /// The value `"all"`.
        static let all = Self(rawValue: "all")

        /// The value as it travels, which may be one that the spec does not list.
        let rawValue: String
    }
}

extension Gitea {
    /// filter by type (issues / pulls) if set
    struct IssueListIssuesType: RawRepresentable, Codable, Hashable, ParameterValue {
        /// The value `"issues"`.
        static let issues = Self(rawValue: "issues")
        /// The value `"pulls"`.
        static let pulls = Self(rawValue: "pulls")

        /// The value as it travels, which may be one that the spec does not list.
        let rawValue: String
    }
}

extension Gitea {
    /// Label a label to an issue or a pr
    struct Label: Codable, Hashable, Sendable {
        /// The `color` field.
        var color: String?
        /// Description provides additional context about the label's purpose
        var description: String?
        /// The `exclusive` field.
        var exclusive: Bool?
        /// ID is the unique identifier for the label
        var id: Int?
        /// The `is_archived` field.
        var isArchived: Bool?
        /// Name is the display name of the label
        var name: String?
        /// URL is the API endpoint for accessing this label
        var url: String?

        private enum CodingKeys: String, LenientCodingKey {
            case color
            case description
            case exclusive
            case id
            case isArchived = "is_archived"
            case name
            case url
        }
    }
}

extension Gitea {
    /// Milestone milestone is a collection of issues on one repository
    struct Milestone: Codable, Hashable, Sendable {
        /// The `closed_at` field.
        var closedAt: Date?
        /// ClosedIssues is the number of closed issues in this milestone
        var closedIssues: Int?
        /// The `created_at` field.
        var createdAt: Date?
        /// Description provides details about the milestone
        var description: String?
        /// The `due_on` field.
        var dueOn: Date?
        /// ID is the unique identifier for the milestone
        var id: Int?
        /// OpenIssues is the number of open issues in this milestone
        var openIssues: Int?
        /// The `state` field.
        var state: String?
        /// Title is the title of the milestone
        var title: String?
        /// The `updated_at` field.
        var updatedAt: Date?

        private enum CodingKeys: String, LenientCodingKey {
            case closedAt = "closed_at"
            case closedIssues = "closed_issues"
            case createdAt = "created_at"
            case description
            case dueOn = "due_on"
            case id
            case openIssues = "open_issues"
            case state
            case title
            case updatedAt = "updated_at"
        }
    }
}

extension Gitea {
    /// PullRequestMeta PR info if an issue is a PR
    struct PullRequestMeta: Codable, Hashable, Sendable {
        /// The `draft` field.
        var draft: Bool?
        /// The `html_url` field.
        var htmlUrl: String?
        /// The `merged` field.
        var merged: Bool?
        /// The `merged_at` field.
        var mergedAt: Date?

        private enum CodingKeys: String, LenientCodingKey {
            case draft
            case htmlUrl = "html_url"
            case merged
            case mergedAt = "merged_at"
        }
    }
}

extension Gitea {
    /// RepositoryMeta basic repository information
    struct RepositoryMeta: Codable, Hashable, Sendable {
        /// The `full_name` field.
        var fullName: String?
        /// The `id` field.
        var id: Int?
        /// The `name` field.
        var name: String?
        /// The `owner` field.
        var owner: String?

        private enum CodingKeys: String, LenientCodingKey {
            case fullName = "full_name"
            case id
            case name
            case owner
        }
    }
}

extension Gitea {
    /// User represents a user
    struct User: Codable, Hashable, Sendable {
        /// Is user active
        var active: Bool?
        /// URL to the user's avatar
        var avatarUrl: String?
        /// The `created` field.
        var created: Date?
        /// the user's description
        var description: String?
        /// The `email` field.
        var email: String?
        /// user counts
        var followersCount: Int?
        /// The `following_count` field.
        var followingCount: Int?
        /// the user's full name
        var fullName: String?
        /// URL to the user's gitea page
        var htmlUrl: String?
        /// the user's id
        var id: Int?
        /// Is the user an administrator
        var isAdmin: Bool?
        /// User locale
        var language: String?
        /// The `last_login` field.
        var lastLogin: Date?
        /// the user's location
        var location: String?
        /// login of the user, same as `username`
        var login: String?
        /// identifier of the user, provided by the external authenticator (if configured)
        var loginName: String?
        /// Is user login prohibited
        var prohibitLogin: Bool?
        /// Is user restricted
        var restricted: Bool?
        /// The ID of the user's Authentication Source
        var sourceId: Int?
        /// The `starred_repos_count` field.
        var starredReposCount: Int?
        /// User visibility level option: public, limited, private
        var visibility: String?
        /// the user's website
        var website: String?

        private enum CodingKeys: String, LenientCodingKey {
            case active
            case avatarUrl = "avatar_url"
            case created
            case description
            case email
            case followersCount = "followers_count"
            case followingCount = "following_count"
            case fullName = "full_name"
            case htmlUrl = "html_url"
            case id
            case isAdmin = "is_admin"
            case language
            case lastLogin = "last_login"
            case location
            case login
            case loginName = "login_name"
            case prohibitLogin = "prohibit_login"
            case restricted
            case sourceId = "source_id"
            case starredReposCount = "starred_repos_count"
            case visibility
            case website
        }
    }
}
