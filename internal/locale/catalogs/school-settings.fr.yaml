# Model-made, and not yet read by a native speaker.
school.settings: Réglages
school.saved-meanwhile: "Enregistré entre-temps :"
zone.label: Fuseau horaire
zone.now: "Date et heure à l’école : {{.now}}."
zone.unset: "Aucun n’est choisi : l’école suit l’heure du serveur, soit {{.now}}."
zone.detail: Les rapports, les échéances et le défi du jour suivent cette horloge. La changer ne déplace aucune échéance.
zone.device: "Prendre celui de cet appareil :"
retention.label: Effacer les classes archivées
retention.never: Jamais
retention.months:
  one: Après {{.n}} mois
  other: Après {{.n}} mois
retention.years:
  one: Après {{.n}} an
  other: Après {{.n}} ans
retention.detail: Le délai court depuis l’archivage de la classe. Ses élèves et tout leur travail sont effacés avec elle, pour de bon. Les administrateurs et ses enseignants sont d’abord avertis pendant au moins {{.n}} jours, à compter du moment où l’un d’eux voit l’avertissement.
retention.warning:
  one: "{{.n}} classe archivée va être effacée, avec ses élèves et tout leur travail."
  other: "{{.n}} classes archivées vont être effacées, avec leurs élèves et tout leur travail."
retention.not-before: à partir du {{.date}}
retention.others: Les autres ({{.count}})
retention.keep: Dans les réglages d’une de vos classes, vous pouvez télécharger ses données, ou la garder en décochant Archivée.
retention.change: Changer la durée de conservation des classes
retention.this-class: Si elle reste archivée, elle sera effacée à partir du {{.date}}, avec ses élèves et tout leur travail.
contact.label: À qui s’adresser pour les données personnelles
contact.detail: Un nom ou un service, et comment le joindre. Tout le monde peut le lire sur la page de confidentialité.
health.title: Sauvegardes et disque
health.last-backup: "Dernière sauvegarde : {{.when}}."
health.no-backup: Le dossier des sauvegardes du serveur n’en contient aucune.
health.backups-on: "Le serveur en fait une chaque jour où il tourne. Nombre de sauvegardes récentes gardées : {{.days}}. Elles sont à côté de la base de données : copiez-les aussi ailleurs."
health.backups-off: Ce serveur a été lancé sans sauvegardes quotidiennes.
health.backup-failed: La sauvegarde quotidienne a échoué. Prévenez la personne qui s’occupe du serveur.
health.cause: "Le serveur réessaie toutes les dix minutes. Le dernier essai a échoué avec :"
health.disk: "Base de données : {{.used}}. Espace libre sur le disque : {{.free}}."
health.disk-low: "Le disque du serveur est presque plein : il reste {{.free}}. Libérez de la place : une fois plein, il ne pourra plus enregistrer le travail des élèves ou les sauvegardes."
size.kilobytes: "{{.size}} ko"
size.megabytes: "{{.size}} Mo"
size.gigabytes: "{{.size}} Go"
refused.time-zone: Ce fuseau horaire est inconnu. Indiquez une région et une ville en anglais, avec leurs majuscules, comme Europe/Paris.
refused.retention: Choisissez l’un des délais de la liste.
refused.contact: Indiquez à qui s’adresser en texte simple, en 200 caractères au plus.
refused.setting-changed: "Rien n’a été enregistré : un réglage que vous avez modifié a aussi changé pendant que cette page était ouverte. Enregistrez à nouveau pour le remplacer par le vôtre."
audit.setting.time-zone: Choix du fuseau horaire
audit.setting.retention: Choix du nombre de mois de conservation des classes archivées
audit.setting.keep-all: Arrêt de l’effacement des classes archivées
audit.setting.privacy-contact: Changement du contact pour les données personnelles
audit.erase.warned: Avertissement avant l’effacement d’une classe archivée
audit.erase.expired: Effacement d’une classe archivée à la fin du délai de conservation
