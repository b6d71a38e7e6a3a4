# Model-made, and not yet read by a native speaker.
# The admins' pages: people, classes and the audit log.
format.year-moment: "{{.day}} {{.month}} {{.year}}, {{.time}}"
school.title: École
school.link: Gérer l’école
school.people: Enseignants
school.classes: Toutes les classes
school.audit: Journal

people.teacher: Enseignant
people.last-sign-in: Dernière connexion
people.signed-in: "Dernière connexion : {{.date}}."
people.not-recorded: aucune enregistrée
people.admin: Admin
people.disabled: Désactivé
people.no-password: Sans mot de passe
people.archived: archivée
people.invite-for: Pour qui ? (facultatif)
people.open-links: Liens pas encore utilisés
people.invitation: Invitation
people.invitation-for: Invitation pour {{.name}}
people.reset-for: Nouveau mot de passe pour {{.name}}
people.made-by: Créé par {{.name}}.
people.works-until: Valable jusqu’au {{.date}}.
people.cancel: Annuler
people.unattended: Ces classes n’ont aucun enseignant qui puisse se connecter. Choisissez-en une pour la confier.
people.only-admin: C’est le seul administrateur qui puisse se connecter. Nommez-en un autre avant de retirer ce rôle ou de supprimer ce compte.
people.no-classes: Aucune classe.
people.no-heirs: Il n’y a aucun autre enseignant à qui confier une classe.
people.hand-to: Confier les classes cochées à
people.choose: Choisir un enseignant
people.hand-over-detail: Cet enseignant prend la place de celui-ci. Les élèves gardent leur travail et leurs cartes.
people.hand-over: Confier
people.reset-detail: Un lien lui permet de choisir un nouveau mot de passe. L’ancien reste valable d’ici là.
people.no-password-detail: Ce compte n’a pas de mot de passe. Un lien permet d’en choisir un, valable même si la connexion de l’école est en panne.
people.make-link: Créer un lien
people.role: Rôle
people.promote-detail: Un administrateur gère tous les comptes, lit le journal et peut rejoindre n’importe quelle classe.
people.promote: Nommer administrateur
people.demote-detail: Sans ce rôle, ce compte garde les classes où il enseigne et quitte celles qu’il a seulement rejointes. Les liens qu’il a créés ne fonctionnent plus.
people.demote: Retirer le rôle d’administrateur
people.access: Connexion
people.disable-detail: La désactivation ferme aussitôt toutes ses sessions et bloque son accès. Ses élèves continuent. Vous pouvez revenir en arrière.
people.disable: Désactiver ce compte
people.enable-detail: Ce compte ne peut pas se connecter. Une fois réactivé, il le pourra comme avant.
people.enable: Réactiver ce compte
people.remove: Supprimer ce compte
people.remove-detail: Le compte est supprimé et déconnecté aussitôt. Aucune classe ni aucun travail d’élève n’est perdu, et le journal garde l’identifiant.
people.sets:
  one: "{{.n}} série de défis"
  other: "{{.n}} séries de défis"
people.heir: Qui prend la suite ?

overview.lead: Pour voir les élèves d’une classe et leur travail, rejoignez-la. Ses enseignants en sont informés, et le journal le note.
overview.class: Classe
overview.work: Travail des élèves
overview.visiting: Présent comme admin
overview.open: Ouvrir
overview.join: Rejoindre
overview.leave: Quitter

visit.lasts: "{{.name}} a rejoint cette classe comme administrateur le {{.date}}, et peut voir le travail des élèves."
visit.ended: "{{.name}} a été dans cette classe comme administrateur du {{.from}} au {{.to}}."
visit.yours: Vous avez rejoint cette classe comme administrateur. Ses enseignants peuvent le voir.
visit.all: Visites des administrateurs

done.link-cancelled: Ce lien ne fonctionne plus.
done.promoted: Le compte a maintenant le rôle d’administrateur.
done.demoted: Le compte n’a plus le rôle d’administrateur.
done.disabled: Le compte est désactivé, et déconnecté partout.
done.enabled: Le compte peut de nouveau se connecter.
done.handed-over: C’est confié.
done.teacher-removed: Le compte est supprimé.
done.left-class: Vous avez quitté la classe.
refused.disabled: Ce compte est désactivé. Un administrateur peut le réactiver.
refused.last-admin: L’école a besoin d’un administrateur qui puisse se connecter. Nommez-en d’abord un autre.
refused.no-heir: Rien n’a changé. Choisissez pour prendre la suite un autre enseignant qui puisse se connecter.
refused.no-class-chosen: Cochez au moins une classe.
refused.classes-changed: Rien n’a été confié, car les classes de cet enseignant ont changé. Les voici à jour.
refused.has-teacher: Cette classe a maintenant un enseignant, donc rien n’a changé.
refused.link-gone: Ce lien avait déjà été utilisé ou annulé, ou avait expiré. Vérifiez la liste des enseignants.
refused.teacher-gone: Ce compte n’est pas dans la liste. Un administrateur l’a peut-être supprimé.
refused.audit-dates: Le premier jour ne doit pas venir après le dernier.

audit.lead: Le journal nomme le personnel et compte les élèves. Il ne nomme jamais un enfant, et aucune page ne peut le modifier.
audit.when: Quand
audit.who: Qui
audit.what: Quoi
audit.about: Concerne
audit.from: Du
audit.to: Au
audit.all: Tout
audit.show: Afficher
audit.none: Aucune entrée trouvée.
audit.newest: Les plus récentes
audit.older: Plus anciennes
audit.erased-class: Classe effacée nº {{.number}}
audit.by-command: La ligne de commande
audit.by-server: Le serveur
audit.by-visitor: Non connecté
audit.kind-sign-in: Connexions
audit.kind-account: Comptes et rôles
audit.kind-sharing: Partage
audit.kind-export: Exports
audit.kind-import: Imports
audit.kind-erase: Effacements
audit.kind-setting: Réglages
audit.sign-in.password: Connexion par mot de passe
audit.sign-in.link: Connexion par un lien à usage unique
audit.sign-in.wrong-password: Identifiant ou mot de passe erroné
audit.sign-in.disabled: Tentative de connexion à un compte désactivé
audit.account.set-up: Création du premier compte, administrateur
audit.account.invite: Création d’une invitation
audit.account.create: Invitation acceptée
audit.account.reset-link: Création d’un lien de mot de passe
audit.account.cancel-link: Annulation d’un lien
audit.account.password: Choix d’un mot de passe
audit.account.promote: Rôle d’administrateur donné
audit.account.demote: Rôle d’administrateur retiré
audit.account.disable: Désactivation d’un compte
audit.account.enable: Réactivation d’un compte
audit.account.remove: Suppression d’un compte
audit.sharing.add: Ajout d’un enseignant à une classe
audit.sharing.remove: Retrait d’un enseignant d’une classe
audit.sharing.join: Entrée dans une classe comme administrateur
audit.sharing.hand-over: Classe confiée à un enseignant
audit.sharing.sets: Séries de défis confiées à un enseignant
audit.export.report: Export d’un rapport
audit.export.class: Export des données d’une classe
audit.export.pupil: Export des données d’un élève
audit.export.log: Export du journal
audit.export.backup: Copie de la base de données
audit.import.list: Import d’une liste de classe
audit.import.restore: Restauration d’une sauvegarde, avec le journal d’alors
audit.erase.pupil: Effacement d’un élève
audit.erase.class: Effacement d’une classe
audit.erase.guests: Effacement d’invités inactifs
audit.erase.names: Effacement des anciens noms d’un élève
audit.erase.lesson: Remise à zéro d’une leçon d’un élève
audit.erase.merge: Fusion de deux fiches d’un élève
