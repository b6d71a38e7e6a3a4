# The admins' pages: people, classes and the audit log.
format.year-moment: "{{.day}} {{.month}} {{.year}}, {{.time}}"
school.title: Escuela
school.link: Administrar la escuela
school.people: Docentes
school.classes: Todas las clases
school.audit: Auditoría

people.teacher: Docente
people.last-sign-in: Último acceso
people.signed-in: "Último acceso: {{.date}}."
people.not-recorded: no consta
people.admin: Admin.
people.disabled: Desactivada
people.no-password: Sin contraseña
people.archived: archivada
people.invite-for: ¿Para quién es? (opcional)
people.open-links: Enlaces aún sin usar
people.invitation: Invitación
people.invitation-for: Invitación para {{.name}}
people.reset-for: Nueva contraseña para {{.name}}
people.made-by: Lo creó {{.name}}.
people.works-until: Sirve hasta el {{.date}}.
people.cancel: Anular
people.unattended: Estas clases no tienen docentes que puedan entrar. Elige una para traspasarla.
people.only-admin: Es la única cuenta de administración que puede entrar. Da ese rol a otra persona antes de quitárselo a esta cuenta o eliminarla.
people.no-classes: No hay clases.
people.no-heirs: No hay otro docente a quien traspasar una clase.
people.hand-to: Traspasar las clases marcadas a
people.choose: Elige docente
people.hand-over-detail: Esa persona ocupa el lugar de esta. El alumnado conserva su trabajo y sus tarjetas.
people.hand-over: Traspasar
people.reset-detail: Un enlace le permite elegir una contraseña nueva. La anterior sirve hasta entonces.
people.no-password-detail: Esta cuenta no tiene contraseña. Un enlace permite elegir una, que sirve aunque falle el acceso de la escuela.
people.make-link: Crear un enlace
people.role: Rol
people.promote-detail: Quien administra gestiona todas las cuentas, lee el registro y puede unirse a cualquier clase.
people.promote: Dar el rol de administración
people.demote-detail: Sin el rol, esta cuenta conserva las clases que imparte y sale de aquellas a las que solo se unió. Los enlaces que creó dejan de servir.
people.demote: Quitar el rol de administración
people.access: Acceso
people.disable-detail: Desactivar la cuenta cierra al instante todas sus sesiones y le impide entrar. Su alumnado sigue igual. Se puede deshacer.
people.disable: Desactivar esta cuenta
people.enable-detail: Esta persona no puede entrar. Al reactivar la cuenta podrá entrar como antes.
people.enable: Reactivar esta cuenta
people.remove: Eliminar esta cuenta
people.remove-detail: La cuenta se elimina y sus sesiones se cierran al instante. No se pierde ninguna clase ni trabajo del alumnado, y el registro conserva el usuario.
people.sets:
  one: 1 colección de retos
  other: "{{.n}} colecciones de retos"
people.heir: ¿Quién se hace cargo?

overview.lead: Para ver al alumnado de una clase y su trabajo, únete a ella. Sus docentes lo verán, y quedará en el registro.
overview.class: Clase
overview.work: Su trabajo
overview.visiting: Se unió como admin.
overview.open: Abrir
overview.join: Unirse
overview.leave: Dejarla

visit.lasts: "{{.name}} se unió a esta clase desde administración el {{.date}}, y puede ver el trabajo del alumnado."
visit.ended: "{{.name}} estuvo en esta clase desde administración entre el {{.from}} y el {{.to}}."
visit.yours: Te uniste a esta clase desde administración. Sus docentes pueden verlo.
visit.all: Visitas de administración

done.link-cancelled: Ese enlace ya no sirve.
done.promoted: La cuenta ya tiene el rol de administración.
done.demoted: La cuenta ya no tiene el rol de administración.
done.disabled: La cuenta está desactivada y sus sesiones, cerradas.
done.enabled: La cuenta ya puede entrar de nuevo.
done.handed-over: Traspaso hecho.
done.teacher-removed: La cuenta se eliminó.
done.left-class: Dejaste la clase.
refused.disabled: Esa cuenta está desactivada. Alguien de administración puede reactivarla.
refused.last-admin: La escuela necesita una cuenta de administración que pueda entrar. Da antes ese rol a otra persona.
refused.no-heir: No se cambió nada. Elige a otra persona, que pueda entrar, para hacerse cargo.
refused.no-class-chosen: Marca al menos una clase.
refused.classes-changed: No se traspasó nada, porque sus clases han cambiado. Estas son las de ahora.
refused.has-teacher: Esa clase ya tiene docente, así que no se cambió nada.
refused.link-gone: Ese enlace ya se había usado o anulado, o había caducado. Revisa la lista de docentes.
refused.teacher-gone: Esa cuenta no está en la lista. Puede que un administrador la haya eliminado.
refused.audit-dates: El primer día no puede ser posterior al último.

audit.lead: El registro nombra al personal y cuenta al alumnado. Nunca nombra a menores, y ninguna página puede modificarlo.
audit.when: Cuándo
audit.who: Quién
audit.what: Qué
audit.about: Sobre
audit.from: Desde
audit.to: Hasta
audit.all: Todo
audit.show: Mostrar
audit.none: No se encontraron entradas.
audit.newest: Lo más reciente
audit.older: Anteriores
audit.erased-class: Clase borrada n.º {{.number}}
audit.by-command: La línea de comandos
audit.by-server: El servidor
audit.by-visitor: Sin sesión
audit.kind-sign-in: Accesos
audit.kind-account: Cuentas y roles
audit.kind-sharing: Clases compartidas
audit.kind-export: Exportaciones
audit.kind-import: Importaciones
audit.kind-erase: Borrados
audit.kind-setting: Ajustes
audit.sign-in.password: Entró con contraseña
audit.sign-in.link: Entró con un enlace de un solo uso
audit.sign-in.wrong-password: Dio un usuario o una contraseña incorrectos
audit.sign-in.disabled: Intentó entrar en una cuenta desactivada
audit.account.set-up: Creó la primera cuenta, de administración
audit.account.invite: Creó una invitación
audit.account.create: Aceptó una invitación
audit.account.reset-link: Creó un enlace para elegir contraseña
audit.account.cancel-link: Anuló un enlace
audit.account.password: Estableció una contraseña
audit.account.promote: Dio el rol de administración
audit.account.demote: Quitó el rol de administración
audit.account.disable: Desactivó una cuenta
audit.account.enable: Reactivó una cuenta
audit.account.remove: Eliminó una cuenta
audit.sharing.add: Añadió docente a una clase
audit.sharing.remove: Quitó docente de una clase
audit.sharing.join: Se unió a una clase desde administración
audit.sharing.hand-over: Traspasó una clase
audit.sharing.sets: Traspasó colecciones de retos
audit.export.report: Exportó un informe
audit.export.class: Exportó los datos de una clase
audit.export.pupil: Exportó los datos de un estudiante
audit.export.log: Exportó el registro
audit.export.backup: Hizo una copia de la base de datos
audit.import.list: Importó una lista de clase
audit.import.restore: Restauró una copia, y el registro tal como estaba entonces
audit.erase.pupil: Borró a un estudiante
audit.erase.class: Borró una clase
audit.erase.guests: Borró invitados inactivos
audit.erase.names: Borró los nombres anteriores de un estudiante
audit.erase.lesson: Reinició una lección de un estudiante
audit.erase.merge: Unió dos fichas de un estudiante
