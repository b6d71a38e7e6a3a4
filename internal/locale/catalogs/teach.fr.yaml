# Model-made, and not yet read by a native speaker.
format.moment: "{{.day}} {{.month}}, {{.time}}"

teach.demo: Ceci est une démonstration. Ses élèves sont simulés, et rien n’est conservé après l’arrêt du serveur.
teach.sign-in: Se connecter
teach.sign-in-title: Enseignants, connectez-vous
teach.sign-in-help: Pas de compte, ou mot de passe oublié ? Demandez un lien à la personne qui s’occupe de Mancala.
teach.no-teacher: Il n’y a pas encore d’enseignant. Le serveur a affiché un lien d’installation à son démarrage. Ouvrez ce lien pour créer le premier compte.
teach.sign-out: Déconnexion
teach.username: Identifiant
teach.password: Mot de passe
teach.new-password: Nouveau mot de passe, {{.least}} caractères au moins
teach.classes: Classes
teach.your-classes: Vos classes
teach.new-class: Nom d’une nouvelle classe
teach.create-class: Créer la classe
teach.archived: Classes archivées
teach.account: Compte
teach.sure: Je comprends que c’est définitif
welcome.set-up: Installer Mancala
welcome.set-up-lead: Vous créez le premier compte d’enseignant. Vous pourrez inviter des collègues et réinitialiser leurs mots de passe.
welcome.invite: Bienvenue dans Mancala
welcome.invite-lead: Choisissez un identifiant et un mot de passe. Aucune adresse e-mail n’est demandée.
welcome.reset: Choisissez un nouveau mot de passe
welcome.reset-lead: Cela vous déconnecte partout ailleurs.
welcome.first-password: Choisissez un mot de passe
welcome.first-password-lead: Votre compte de l’école vous permettra toujours de vous connecter. Vos autres sessions seront fermées. Après dix minutes, recommencez depuis Compte.
welcome.go: Enregistrer et se connecter
welcome.save: Enregistrer le mot de passe
account.teachers: Enseignants
account.invite: Inviter un enseignant
account.reset: Réinitialiser le mot de passe
account.link: Donnez ce lien à cet enseignant. Il fonctionne une seule fois, pendant sept jours.
account.change: Changer votre mot de passe
account.old: Votre mot de passe actuel

class.size:
  one: "{{.n}} élève"
  other: "{{.n}} élèves"
class.tabs: Cette classe
class.progress: Suivi
class.pupils: Élèves
class.lessons: Travail
class.settings: Réglages
class.show-code: Afficher le code
class.cards: Imprimer les cartes
class.notes: Mots aux familles
class.removed: Hors de la classe
class.is-archived: "Cette classe est archivée : ses élèves ne peuvent pas se connecter. Vous pouvez la rétablir dans les réglages."
class.is-closed: "Le code de la classe est désactivé : les élèves ne peuvent se connecter qu’avec leur carte."
class.moved: Les cartes ont été imprimées pour {{.old}}, mais l’adresse est maintenant {{.new}}. Réimprimez-les.
class.loopback: "Les autres appareils ne peuvent pas encore joindre Mancala : il ne répond que sur cet ordinateur. Relancez-le avec « --addr :8080 » avant d’imprimer les cartes."

import.title: Ajouter des élèves
import.paste: Collez ou saisissez les noms, un par ligne
import.upload: Ou importez une liste de classe
import.upload-detail: CSV, TSV ou Excel (.xlsx), tel que l’exporte le logiciel de votre école. Nous gardons le nom et l’identifiant scolaire de chaque élève, et rien d’autre.
import.preview: Aperçu
import.preview-file: Aperçu du fichier
import.check: Vérifiez la liste. Rien n’est encore enregistré.
import.new-count: "Nouveaux : {{.count}}"
import.known-count: "Déjà là : {{.count}}"
import.skipped-count: "Lignes ignorées : {{.count}}"
import.skipped: Ligne ignorée
import.why: Motif
import.status: Action
import.known: Déjà là sous le nom de {{.name}}
import.returning: Revient sous le nom de {{.name}}, après son retrait
import.reread: Utiliser ces colonnes
import.again: Utiliser une autre liste

cards.title: Cartes de connexion
cards.how: "{{.class}}. Scanne cette carte, ou écris son code sur {{.address}}"
cards.printed: J’ai imprimé de nouvelles cartes
note.title: À la famille de {{.name}}
note.text: "Nous apprenons le mancala, un jeu où l’on compte et où l’on anticipe. Pour jouer à la maison, scannez cette carte avec un téléphone ou une tablette, ou allez sur {{.address}} et saisissez son code. C’est gratuit, sans publicité ni messagerie. L’enseignant voit les réponses et les parties de votre enfant. Gardez bien cette carte : elle permet de se connecter à son nom."

assign.lead: Les élèves voient en premier ce que vous cochez. Tout le reste leur est toujours ouvert.
assign.due: Échéance (facultatif)
assign.due-for: Échéance pour {{.lesson}}

settings.name: Nom de la classe
settings.open: Le code de la classe fonctionne
settings.pictures: Les élèves touchent leurs trois images pour se connecter
settings.archived: Archivée (conservée, mais personne ne peut se connecter)
settings.language: Langue des élèves
settings.device-language: Celle de chaque appareil
settings.speech: Lire à voix haute sans que les élèves le demandent
settings.sign-in: Connexion
settings.sign-in-detail: Un nouveau code désactive l’ancien code et l’ancien lien. Les cartes restent valables.
settings.new-code: Changer le code
settings.sign-out: Déconnecter tout le monde
settings.share: Ajouter un collègue
settings.unshare: Retirer {{.name}} de cette classe
settings.unshare-detail: "{{.name}} ne verra plus cette classe ni ses élèves. Un enseignant qui y reste pourra lui en rendre l’accès."
settings.data: Les données de cette classe
settings.data-detail: Un seul fichier, avec le nom, les réponses et les parties de chaque élève.
settings.erase: Effacer cette classe
settings.erase-detail: Cela efface la classe et tous ses élèves, avec leurs réponses et leurs parties. Pour les garder, archivez-la plutôt.

report.empty: Collez une liste de noms, ou importez un tableau
report.help-now: À aider maintenant
report.all-well: Personne n’est bloqué pour l’instant. Cette page se met à jour toute seule.
report.stuck:
  one: "{{.n}} réponse fausse à l’étape {{.step}} de « {{.lesson}} »"
  other: "{{.n}} réponses fausses à l’étape {{.step}} de « {{.lesson}} »"
report.locked-out: Se trompe sans cesse d’images de connexion
report.grid: Leçons, {{.date}}
report.assigned: Donné
report.mistakes: Erreurs les plus fréquentes
report.drawn: Chaque plateau est une question qui a reçu une réponse fausse. Les nombres bleus montrent où l’élève pense que les graines tombent.
report.answers:
  one: Elle correspond à {{.n}} réponse récente.
  other: Elle correspond à {{.n}} réponses récentes.
report.no-believers: Personne ne la fait de façon répétée.
cell.not-started: Pas commencé
cell.working: En cours
cell.needs-help: À aider
cell.done: Fait
sheet.name: Nom
sheet.stars: Étoiles
sheet.active: Dernière réponse
sheet.beliefs: Erreurs répétées
export.print: Imprimer
export.csv: CSV
export.xlsx: Excel
export.whole: Tout exporter

belief.counts-start: Compte le trou de départ
belief.clockwise: Sème dans le mauvais sens
belief.skips-own-store: Saute son propre grenier
belief.feeds-other-store: Sème dans l’autre grenier
belief.passing-earns-turn: Croit que passer par le grenier fait rejouer
belief.captures-wrong-side: Capture depuis l’autre côté
belief.forgets-sweep: Oublie le ramassage final
belief.first-out-wins: Croit que vider son côté en premier fait gagner
belief.stops-before-relay: S’arrête avant un relais
tip.counts-start: Couvrez de la main le trou vidé, et dites « un » au trou suivant.
tip.clockwise: "Tracez d’abord le tour du doigt : le long de ma rangée, vers mon grenier."
tip.skips-own-store: Scandez « une pour moi » chaque fois que la main de l’élève arrive à son grenier.
tip.feeds-other-store: Mettez un couvercle sur l’autre grenier, et sautez-le ensemble.
tip.passing-earns-turn: "Levez la dernière graine et demandez : « Où tombe celle-ci ? »"
tip.captures-wrong-side: "Posez deux questions sur le dernier trou : « Était-il vide ? Est-il à moi ? »"
tip.forgets-sweep: Rangez avant de compter. Chaque graine qui reste rentre dans le grenier de son côté.
tip.first-out-wins: Jouez une fin de partie où celui qui finit en premier perd, et comptez les deux greniers.
tip.stops-before-relay: "À chaque arrivée, demandez : « Ma graine est-elle seule ? » Sinon, on les prend toutes."

pupil.pictures: Images
pupil.card: Code de la carte
pupil.speech: Lecture à voix haute
pupil.as-class: Comme la classe
pupil.speech-on: Toujours
pupil.speech-off: Sur demande
pupil.language-for: Langue de {{.name}}
pupil.speech-for: Lecture à voix haute pour {{.name}}
pupil.new-pictures: Nouvelles images
pupil.void-card: Annuler cette carte
pupil.edit: Renommer, transférer, fusionner, retirer ou exporter
pupil.rename: Renommer
pupil.move-to: Une autre classe
pupil.move: Transférer
pupil.remove: Retirer de la classe
pupil.restore: Réintégrer
pupil.is-removed: Cet élève a été retiré et ne peut pas se connecter. Son travail est conservé.
pupil.reset: Remettre une leçon à zéro
pupil.reset-detail: Cela efface les réponses et les étoiles de cet élève dans une leçon, et rien d’autre.
pupil.erase: Effacer cet élève
pupil.erase-detail: Cela efface le nom, les réponses et les parties de l’élève. Ses adversaires gardent les parties jouées avec lui, sans son nom.
pupil.beliefs: Erreurs répétées
pupil.lesson: Leçon
pupil.attempts: Dernières réponses
pupil.no-attempts: Aucune pour l’instant.
pupil.when: Quand
pupil.question: Question
pupil.answer: Réponse
pupil.result: Résultat
pupil.step: "{{.lesson}}, étape {{.step}}"
pupil.withdrawn-step: "{{.lesson}}, une étape remplacée depuis"
pupil.more: Plus de réponses
pupil.games: Parties
answer.side-s: Moi
answer.side-n: L’autre joueur
answer.side-draw: Égalité
answer.store-s: Son grenier
answer.store-n: L’autre grenier
answer.pit-s: Son trou {{.number}}
answer.pit-n: Trou adverse {{.number}}
verdict.right: Juste.
verdict.wrong: Faux.
verdict.shown: La réponse lui a été montrée.
verdict.hints:
  one: Après {{.n}} indice.
  other: Après {{.n}} indices.
verdict.fits: Correspond à « {{.rule}} ».
verdict.passed: Ne savait pas.

certificate.title: Diplôme
certificate.heading: Diplôme de mancala
certificate.text:
  one: Pour avoir gagné {{.n}} étoile dans ces leçons
  other: Pour avoir gagné {{.n}} étoiles dans ces leçons
certificate.where: "{{.class}}, le {{.date}}"
certificate.teacher: Enseignant
certificate.not-yet: Le diplôme sera prêt quand cet élève aura terminé une leçon.

done.saved: Enregistré.
done.imported: La liste est enregistrée. Imprimez maintenant les cartes, ou affichez le code.
done.code: La classe a un nouveau code.
done.signed-out: Tout le monde est déconnecté.
done.erased: Effacé.
done.password: Votre mot de passe est changé.
done.password-added: Vous avez maintenant aussi un mot de passe.
done.pictures: Voici les nouvelles images. Le code de la carte fonctionne toujours, mais réimprimez-la pour qu’elles y figurent.
done.moved: Transfert fait, avec tous ses progrès. Sa carte fonctionne toujours.
done.reset: La leçon est remise à zéro.

refused.username: Un identifiant compte de 2 à 64 lettres, chiffres, espaces, points ou traits d’union.
refused.username-taken: Cet identifiant est déjà pris. Choisissez-en un autre.
refused.password: Un mot de passe compte de 8 à 200 caractères.
refused.wrong-password: Cet identifiant et ce mot de passe ne correspondent pas.
refused.not-your-password: Ce n’est pas votre mot de passe actuel. Rien n’a été changé.
refused.no-teacher: Aucun enseignant n’a cet identifiant.
refused.date: Écrivez la date en commençant par l’année, par exemple 2027-03-31.
refused.draft-gone: Cet aperçu a expiré. Collez ou importez de nouveau la liste.
refused.link: Ce lien a déjà servi, a été annulé ou remplacé, ou a expiré. Demandez-en un nouveau.
refused.not-sure: Cochez la case pour confirmer. Rien n’a été modifié.
refused.admin-only: Seul un administrateur peut faire cela.
refused.no-public-address: Les mots aux familles demandent une adresse publique. Lancez Mancala avec « --base-url ».
refused.last-teacher: Une classe doit avoir au moins un enseignant.
