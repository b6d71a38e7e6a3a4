# The admins' pages: people, classes and the audit log.
school.title: School
school.link: Manage the school
school.people: Teachers
refused.disabled: That account is disabled. An admin can enable it again.
