# Model-made, and not yet read by a native speaker.
sso.sign-in: Se connecter avec le compte de l’école
sso.accept: Rejoindre avec le compte de l’école
sso.accept-lead: Utilisez le compte de l’école, ou choisissez un identifiant et un mot de passe.
sso.shared-device: Sur un appareil partagé, déconnectez-vous aussi du compte de l’école à la fin.
sso.or-password: Ou avec un mot de passe
sso.leaving: En route vers la connexion de votre école
sso.continue: Continuer
sso.account: Votre compte de l’école
sso.linked: Vous pouvez vous connecter avec votre compte de l’école.
sso.linked-elsewhere: Votre compte est lié à un service de connexion que ce serveur n’utilise plus.
sso.link-lead: Liez-le pour vous connecter soit avec lui, soit avec votre mot de passe.
sso.link: Lier le compte de l’école
sso.current: Votre mot de passe Mancala
sso.unlink-lead: Si vous le déliez, il ne vous reste que le mot de passe, et vos sessions sur les autres appareils prennent fin.
sso.unlink: Délier
sso.no-password: Vous n’avez pas de mot de passe ici. Ajoutez-en un pour entrer même si la connexion de l’école est en panne. Votre compte de l’école vous sera d’abord demandé.
sso.first-password: Ajouter un mot de passe
sso.ask-for-reset: Sans mot de passe, vous ne pourrez pas vous reconnecter. Demandez à un administrateur un lien pour en choisir un.
done.sso-linked: Votre compte de l’école est lié.
done.sso-unlinked: Votre compte de l’école n’est plus lié.
refused.sso-off: Ce serveur n’est pas configuré pour les comptes de l’école.
refused.sso-down: La connexion de l’école ne répond pas. Les mots de passe fonctionnent toujours, ou réessayez plus tard.
refused.sso-failed: La connexion de l’école a échoué. Réessayez. Si cela continue, le journal du serveur en donne la raison.
refused.sso-cancelled: La connexion de l’école a été annulée, ou n’autorise pas ce compte à utiliser Mancala.
refused.sso-expired: Cette connexion a déjà servi, a pris trop de temps ou a commencé dans un autre navigateur. Elle n’a rien changé cette fois.
refused.sso-address: Les comptes de l’école ne fonctionnent qu’à cette adresse de Mancala. Réessayez ici.
refused.sso-signed-out: La personne qui avait commencé s’est déconnectée depuis. Rien n’a été changé.
refused.first-password: Cette page ne fonctionne que si son enseignant est connecté sur cet appareil. Rien n’a été changé.
refused.sso-stranger: Ce compte de l’école n’est lié à aucun enseignant ici. Connectez-vous avec votre mot de passe et liez-le dans Compte, ou demandez une invitation à un administrateur.
refused.sso-name-in-use: Un enseignant a déjà cette adresse pour identifiant. Si c’est vous, connectez-vous avec votre mot de passe et liez-la dans Compte. Sinon, ou si vous n’avez pas de mot de passe, demandez un lien à un administrateur.
refused.sso-taken: Ce compte de l’école est déjà lié à un enseignant ici. Rien n’a été changé.
refused.sso-not-yours: Ce n’est pas le compte de l’école qui est lié au vôtre.
refused.sso-only-way-in: Le compte de l’école est votre seul accès. Ajoutez d’abord un mot de passe.
refused.sso-domain: Indiquez un seul domaine, la partie d’une adresse après le @, comme staff.example.org.
school.sign-in: Connexion
sso.provider: Le fournisseur de l’école
sso.answers: Il vient de répondre. Seule une connexion peut montrer que le secret est le bon.
sso.silent: Il n’a pas répondu comme il faut à l’instant. Les mots de passe fonctionnent toujours.
sso.issuer: Son adresse (émetteur)
sso.return: L’adresse de redirection à y enregistrer
sso.who: Qui peut entrer
sso.closed: Seuls les enseignants invités, ou dont le compte de l’école est lié.
sso.open: Toute personne dont le fournisseur confirme l’adresse chez {{.domain}} peut devenir enseignant ici.
sso.domain: Ouvrir à tout ce domaine (vide pour personne)
sso.domain-warning: "N’ouvrez pas un domaine où des élèves ont aussi une adresse. Un nouvel enseignant ne voit aucune classe tant qu’on n’en partage pas avec lui. Un enseignant supprimé pourrait revenir comme nouveau : désactivez-le plutôt."
sso.save: Enregistrer
sso.ways: Comment chaque enseignant se connecte
sso.way-both: Compte de l’école ou mot de passe
sso.way-school: Compte de l’école seulement
sso.way-password: Mot de passe seulement
sso.way-disabled: Compte désactivé
sso.way-none: Aucun accès. Réinitialisez son mot de passe.
sso.teachers-account: Compte de l’école
sso.take-off: Déliez-le s’il n’est pas à cet enseignant, ou si quelqu’un d’autre peut s’en servir. Toutes ses sessions prennent fin. Son mot de passe ne change pas.
sso.take-off-only-way: Déliez-le s’il n’est pas à cet enseignant, ou si quelqu’un d’autre peut s’en servir. Toutes ses sessions prennent fin. Faute de mot de passe, il lui faudra un lien pour en choisir un.
done.teacher-unlinked: Le compte de l’école est délié.
refused.sso-link-changed: Cet enseignant a lié un autre compte de l’école depuis que vous avez ouvert la page. Rien n’a été modifié.
audit.account.school-taken-off: Compte de l’école d’un enseignant délié
audit.sign-in.school: Connexion avec un compte de l’école
audit.account.school-linked: Compte de l’école lié
audit.account.school-unlinked: Compte de l’école délié
audit.account.school-invited: Invitation acceptée avec un compte de l’école
audit.account.school-domain: Compte créé par le domaine ouvert
audit.setting.domain-opened: Connexion ouverte à un domaine
audit.setting.domain-closed: Domaine ouvert refermé
