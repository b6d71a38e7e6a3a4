# Matching a class list to pupils, and merging their records.
preview.columns: Header and columns
preview.columns-changed: "You changed the columns, so we read the list again. Nothing is saved yet: check it, then add the pupils."
preview.chosen-twice: Two rows are set to the same pupil. Skip one of them, or make it a new pupil. Nothing is saved yet.
preview.chosen-gone: A pupil whom you chose is no longer in your classes. Check the list again. Nothing is saved yet.
preview.choice-for: What happens to {{.name}}
preview.new: Add as a new pupil
preview.skip: Skip this row
preview.same-as: The same child as
preview.move-here: Move here from {{.class}}, with their work
preview.left: Moved to {{.class}}, as {{.name}}.
preview.elsewhere: "{{.name}} is in {{.class}} too."
preview.unsure: Is this {{.name}}?
preview.unsure-count: "To check: {{.count}}"
preview.left-count: "Moved to another class: {{.count}}"
preview.move-all:
  one: 1 new name is in another of your classes. Move that pupil here with their work, and do not add them again.
  other: "{{.n}} new names are in your other classes. Move those pupils here with their work, and do not add them again."
preview.add: Add the new pupils

merge.title: Merge two records
merge.lead: If one child is in this class twice, make one record of the two.
merge.other: The other record of {{.name}}
merge.compare: Compare
merge.nobody: Nobody else is in this class. If the other record is in another class, move it here first.
merge.stays: This name and card stay
merge.goes: This card stops working
merge.swap: Keep the other name and card
merge.detail: All the answers, stars, games and badges of {{.other}} go to {{.name}}. Each finished check-up keeps its score. The two cannot be parted again.
merge.confirm: Merge the records
merge.gone: That record is no longer in this class. It may have been merged already.

aliases.title: Class lists also know this pupil as
aliases.forget: Forget these names

done.merged: The two records are now one.
done.voided: The old card no longer works, and nor do its pictures. These are the new ones. Select the new code to print the card.
