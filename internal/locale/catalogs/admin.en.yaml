# The admins' pages: people, classes and the audit log.
format.year-moment: "{{.day}} {{.month}} {{.year}}, {{.time}}"
school.title: School
school.link: Manage the school
school.people: Teachers
school.classes: All classes
school.audit: Audit log

people.teacher: Teacher
people.last-sign-in: Last sign-in
people.signed-in: "Last sign-in: {{.date}}."
people.not-recorded: none recorded
people.admin: Admin
people.disabled: Disabled
people.no-password: No password
people.archived: archived
people.invite-for: Who is it for? (optional)
people.open-links: Links not yet used
people.invitation: Invitation
people.invitation-for: Invitation for {{.name}}
people.reset-for: New password for {{.name}}
people.made-by: Made by {{.name}}.
people.works-until: Works until {{.date}}.
people.cancel: Cancel
people.unattended: These classes have no teacher who can sign in. Choose one to hand it over.
people.only-admin: This is the only admin who can sign in. Make another teacher an admin before this account gives up the role or is removed.
people.no-classes: No classes.
people.no-heirs: There is no other teacher to hand a class to.
people.hand-to: Hand the ticked classes to
people.choose: Choose a teacher
people.hand-over-detail: That teacher takes this one’s place. Pupils keep their work and their cards.
people.hand-over: Hand over
people.reset-detail: A link lets this teacher choose a new password. The old one works until then.
people.no-password-detail: This account has no password. A link lets its teacher choose one, which works even when the school’s sign-in is down.
people.make-link: Make a link
people.role: Role
people.promote-detail: An admin manages every account, reads the audit log and can join any class.
people.promote: Make an admin
people.demote-detail: Without the role, this account keeps the classes that it teaches and leaves those that it only joined. Links that it made stop working.
people.demote: Take away the admin role
people.access: Signing in
people.disable-detail: Disabling signs this teacher out everywhere at once, and keeps them out. Their pupils carry on. You can undo it.
people.disable: Disable this account
people.enable-detail: This teacher cannot sign in. Enabling the account lets them in as before.
people.enable: Enable this account
people.remove: Remove this account
people.remove-detail: The account is deleted and signed out at once. No class or pupil’s work is lost, and the audit log keeps the username.
people.sets:
  one: 1 puzzle set
  other: "{{.n}} puzzle sets"
people.heir: Who takes these over?

overview.lead: To see a class’s pupils and their work, join it. Its teachers are told, and the audit log records it.
overview.class: Class
overview.work: Pupils’ work
overview.visiting: Joined as an admin
overview.open: Open
overview.join: Join
overview.leave: Leave

visit.lasts: "{{.name}} joined this class as an admin on {{.date}}, and can see its pupils’ work."
visit.ended: "{{.name}} was in this class as an admin from {{.from}} to {{.to}}."
visit.yours: You have joined this class as an admin. Its teachers can see that.
visit.all: Admins’ visits

done.link-cancelled: That link no longer works.
done.promoted: The account now has the admin role.
done.demoted: The account no longer has the admin role.
done.disabled: The account is disabled, and signed out everywhere.
done.enabled: The account can sign in again.
done.handed-over: Handed over.
done.teacher-removed: The account is removed.
done.left-class: You have left the class.
refused.disabled: That account is disabled. An admin can enable it again.
refused.last-admin: The school needs an admin who can sign in. Make another teacher an admin first.
refused.no-heir: Nothing was changed. Choose another teacher, who can sign in, to take over.
refused.no-class-chosen: Tick at least one class.
refused.classes-changed: Nothing was handed over, because this teacher’s classes have changed. Here they are now.
refused.has-teacher: That class has a teacher now, so nothing was changed.
refused.link-gone: That link had already been used or cancelled, or had expired. Check the list of teachers.
refused.teacher-gone: That account is not on the list. An admin may have removed it.
refused.audit-dates: The first day must not come after the last.

audit.lead: The log names staff and counts pupils. It never names a child, and no page can change it.
audit.when: When
audit.who: Who
audit.what: What
audit.about: About
audit.from: From
audit.to: To
audit.all: All
audit.show: Show
audit.none: No entries were found.
audit.newest: Newest
audit.older: Older
audit.erased-class: Erased class no. {{.number}}
audit.by-command: The command line
audit.by-server: The server
audit.by-visitor: Not signed in
audit.kind-sign-in: Sign-ins
audit.kind-account: Accounts and roles
audit.kind-sharing: Sharing
audit.kind-export: Exports
audit.kind-import: Imports
audit.kind-erase: Erasures
audit.kind-setting: Settings
audit.sign-in.password: Signed in with a password
audit.sign-in.link: Signed in by a one-time link
audit.sign-in.wrong-password: Gave a wrong username or password
audit.sign-in.disabled: Tried to sign in to a disabled account
audit.account.set-up: Made the first account, an admin’s
audit.account.invite: Made an invitation
audit.account.create: Accepted an invitation
audit.account.reset-link: Made a link to set a password
audit.account.cancel-link: Cancelled a link
audit.account.password: Set a password
audit.account.promote: Gave the admin role
audit.account.demote: Took away the admin role
audit.account.disable: Disabled an account
audit.account.enable: Enabled an account
audit.account.remove: Removed an account
audit.sharing.add: Added a teacher to a class
audit.sharing.remove: Took a teacher off a class
audit.sharing.join: Joined a class as an admin
audit.sharing.hand-over: Handed a class to a teacher
audit.sharing.sets: Handed puzzle sets to a teacher
audit.export.report: Exported a report
audit.export.class: Exported a class’s records
audit.export.pupil: Exported a pupil’s record
audit.export.log: Exported the audit log
audit.export.backup: Made a copy of the database
audit.import.list: Imported a class list
audit.import.restore: Restored a backup, and the log as it was then
audit.erase.pupil: Erased a pupil
audit.erase.class: Erased a class
audit.erase.guests: Erased idle guests
audit.erase.names: Erased a pupil’s earlier names
audit.erase.lesson: Reset a pupil’s lesson
audit.erase.merge: Merged two records of one pupil
