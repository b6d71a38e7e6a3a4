# The admins' pages: people, classes and the audit log.
school.title: Escuela
school.link: Administrar la escuela
school.people: Docentes
refused.disabled: Esa cuenta está desactivada. Alguien de administración puede reactivarla.
