# The admins' pages: people, classes and the audit log.
school.title: Shule
school.link: Simamia shule
school.people: Walimu
refused.disabled: Akaunti hiyo imezimwa. Msimamizi anaweza kuiwasha tena.
