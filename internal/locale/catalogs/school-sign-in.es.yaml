# Model-made, and not yet read by a native speaker.
sso.sign-in: Entrar con la cuenta de la escuela
sso.accept: Unirte con la cuenta de la escuela
sso.accept-lead: Usa la cuenta de la escuela, o elige un usuario y una contraseña.
sso.shared-device: En un dispositivo compartido, al terminar sal también de la cuenta de la escuela.
sso.or-password: O con una contraseña
sso.leaving: Vamos al acceso de tu escuela
sso.continue: Continuar
sso.account: Tu cuenta de la escuela
sso.linked: Puedes entrar con tu cuenta de la escuela.
sso.linked-elsewhere: Tu cuenta está vinculada a un servicio de acceso que este servidor ya no usa.
sso.link-lead: Vincúlala y podrás entrar con ella o con tu contraseña.
sso.link: Vincular la cuenta de la escuela
sso.current: Tu contraseña de Mancala
sso.unlink-lead: Si la desvinculas, solo te queda la contraseña y se cierran tus sesiones en otros dispositivos.
sso.unlink: Desvincular
sso.no-password: Aquí no tienes contraseña. Con una podrás entrar aunque falle el acceso de la escuela. Antes se te pedirá la cuenta de la escuela.
sso.first-password: Añadir una contraseña
sso.ask-for-reset: No tienes contraseña, así que no podrás volver a entrar. Pide a la administración un enlace para elegir una.
done.sso-linked: Tu cuenta de la escuela quedó vinculada.
done.sso-unlinked: Tu cuenta de la escuela ya no está vinculada.
refused.sso-off: Este servidor no está configurado para cuentas de la escuela.
refused.sso-down: El acceso de la escuela no responde. Las contraseñas siguen funcionando, o inténtalo más tarde.
refused.sso-failed: El acceso de la escuela no funcionó. Inténtalo de nuevo. Si sigue fallando, el registro del servidor dice por qué.
refused.sso-cancelled: El acceso de la escuela se canceló, o no permite que esa cuenta use Mancala.
refused.sso-expired: Ese acceso ya se usó, tardó demasiado o empezó en otro navegador. Esta vez no cambió nada.
refused.sso-address: Las cuentas de la escuela solo funcionan en esta dirección de Mancala. Inténtalo de nuevo aquí.
refused.sso-signed-out: Quien empezó eso ya cerró su sesión. No se cambió nada.
refused.first-password: Esta página solo funciona mientras su docente tiene la sesión abierta en este dispositivo. No se cambió nada.
refused.sso-stranger: Esa cuenta de la escuela no está vinculada a ningún docente de aquí. Entra con tu contraseña y vincúlala en Cuenta, o pide una invitación a la administración.
refused.sso-name-in-use: Alguien de aquí tiene esa dirección como usuario. Si eres tú, entra con tu contraseña y vincúlala en Cuenta. Si no, o si no tienes contraseña, pide un enlace a la administración.
refused.sso-taken: Esa cuenta de la escuela ya está vinculada a un docente de aquí. No se cambió nada.
refused.sso-not-yours: Esa no es la cuenta de la escuela que tienes vinculada.
refused.sso-only-way-in: La cuenta de la escuela es tu única forma de entrar. Añade antes una contraseña.
refused.sso-domain: Escribe un solo dominio, lo que va tras la @ de una dirección, como staff.example.org.
school.sign-in: Acceso
sso.provider: El proveedor de la escuela
sso.answers: Acaba de responder. Solo un acceso puede mostrar que el secreto es correcto.
sso.silent: Ahora mismo no respondió como debe. Las contraseñas siguen funcionando.
sso.issuer: Su dirección (emisor)
sso.return: La dirección de redirección que hay que registrar en él
sso.who: Quién puede entrar
sso.closed: Solo docentes con invitación o con la cuenta de la escuela vinculada.
sso.open: Cualquier persona cuya dirección de {{.domain}} confirme el proveedor puede hacerse docente aquí.
sso.domain: Abrir a todo este dominio (vacío para nadie)
sso.domain-warning: No abras un dominio en el que el alumnado también tenga direcciones. Un docente nuevo no ve ninguna clase hasta que se comparta con él. Un docente eliminado podría volver como nuevo, así que mejor desactívalo.
sso.save: Guardar
sso.ways: Cómo entra cada docente
sso.way-both: Cuenta de la escuela o contraseña
sso.way-school: Solo cuenta de la escuela
sso.way-password: Solo contraseña
sso.way-disabled: Cuenta desactivada
sso.way-none: No puede entrar. Restablece su contraseña.
sso.teachers-account: Cuenta de la escuela
sso.take-off: Desvincúlala si no es de este docente o si otra persona puede usarla. Se cierran todas sus sesiones. Su contraseña no cambia.
sso.take-off-only-way: Desvincúlala si no es de este docente o si otra persona puede usarla. Se cierran todas sus sesiones. No tiene contraseña, así que necesitará un enlace para elegir una.
done.teacher-unlinked: La cuenta de la escuela está desvinculada.
refused.sso-link-changed: Este docente ha vinculado otra cuenta de la escuela desde que abriste la página. No se cambió nada.
audit.account.school-taken-off: Desvinculó la cuenta de la escuela de un docente
audit.sign-in.school: Entró con la cuenta de la escuela
audit.account.school-linked: Vinculó una cuenta de la escuela
audit.account.school-unlinked: Desvinculó una cuenta de la escuela
audit.account.school-invited: Aceptó una invitación con la cuenta de la escuela
audit.account.school-domain: Se hizo docente por el dominio abierto
audit.setting.domain-opened: Abrió el acceso a un dominio
audit.setting.domain-closed: Cerró el dominio abierto
