# Model-made, and not yet read by a native speaker.
preview.columns: En-tête et colonnes
preview.columns-changed: "Vous avez changé les colonnes : nous avons donc relu la liste. Rien n’est encore enregistré : vérifiez-la, puis ajoutez les élèves."
preview.chosen-twice: Deux lignes désignent le même élève. Ignorez-en une, ou faites-en un nouvel élève. Rien n’est encore enregistré.
preview.chosen-gone: Un élève que vous avez choisi n’est plus dans vos classes. Revérifiez la liste. Rien n’est encore enregistré.
preview.choice-for: Que faire pour {{.name}}
preview.new: Ajouter comme nouvel élève
preview.skip: Ignorer cette ligne
preview.same-as: Le même enfant que
preview.move-here: Transférer ici depuis {{.class}}, avec son travail
preview.left: A rejoint {{.class}}, sous le nom de {{.name}}.
preview.elsewhere: "{{.name}} est aussi dans la classe {{.class}}."
preview.unsure: Est-ce {{.name}} ?
preview.unsure-count: "À vérifier : {{.count}}"
preview.left-count: "Transférés dans une autre classe : {{.count}}"
preview.move-all:
  one: "{{.n}} nouveau nom figure dans une autre de vos classes. Transférer cet élève ici avec son travail, sans l’ajouter une seconde fois."
  other: "{{.n}} nouveaux noms figurent dans vos autres classes. Transférer ces élèves ici avec leur travail, sans les ajouter une seconde fois."
preview.add: Ajouter les nouveaux élèves

merge.title: Fusionner deux dossiers
merge.lead: Si un enfant figure deux fois dans cette classe, réunissez ses deux dossiers.
merge.other: L’autre dossier de {{.name}}
merge.compare: Comparer
merge.nobody: Il n’y a personne d’autre dans cette classe. Si l’autre dossier est dans une autre classe, transférez-le d’abord ici.
merge.stays: Ce nom et cette carte restent
merge.goes: Cette carte ne fonctionnera plus
merge.swap: Garder l’autre nom et l’autre carte
merge.detail: Les réponses, étoiles, parties et badges de {{.other}} vont tous à {{.name}}. Chaque bilan terminé garde son score. Les deux dossiers ne pourront plus être séparés.
merge.confirm: Fusionner les dossiers
merge.gone: Ce dossier n’est plus dans cette classe. Il a peut-être déjà été fusionné.

aliases.title: Autres noms de cet élève dans les listes de classe
aliases.forget: Oublier ces noms

done.merged: Les deux dossiers n’en font plus qu’un.
done.voided: L’ancienne carte ne fonctionne plus, ni ses images. Voici les nouvelles. Sélectionnez le nouveau code pour imprimer la carte.
