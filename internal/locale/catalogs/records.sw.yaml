# Model-made, and not yet read by a native speaker.
preview.columns: Vichwa na safu wima
preview.columns-changed: "Umebadilisha safu wima, kwa hiyo tumesoma orodha upya. Bado haijahifadhiwa: ikague, kisha ongeza wanafunzi."
preview.chosen-twice: Safu mbili zimeelekezwa kwa mwanafunzi mmoja. Ruka moja, au ifanye mwanafunzi mpya. Bado haijahifadhiwa.
preview.chosen-gone: Mwanafunzi uliyemchagua hayupo tena katika madarasa yako. Kagua orodha tena. Bado haijahifadhiwa.
preview.choice-for: Kitakachotokea kwa {{.name}}
preview.new: Ongeza kama mwanafunzi mpya
preview.skip: Ruka safu hii
preview.same-as: Ni mtoto yuleyule na
preview.move-here: Hamishia hapa kutoka {{.class}}, pamoja na kazi yake
preview.left: Alihamishiwa {{.class}}, kama {{.name}}.
preview.elsewhere: "{{.class}} pia kuna {{.name}}."
preview.unsure: Je, huyu ni {{.name}}?
preview.unsure-count: "Wa kukagua: {{.count}}"
preview.left-count: "Waliohamishiwa darasa jingine: {{.count}}"
preview.move-all:
  one: Jina 1 jipya liko katika darasa lako jingine. Mhamishie hapa pamoja na kazi yake, badala ya kumwongeza upya.
  other: Majina {{.n}} mapya yako katika madarasa yako mengine. Wahamishie hapa pamoja na kazi zao, badala ya kuwaongeza upya.
preview.add: Ongeza wanafunzi wapya

merge.title: Unganisha rekodi mbili
merge.lead: Ikiwa mtoto mmoja yumo mara mbili katika darasa hili, unganisha rekodi zake ziwe moja.
merge.other: Rekodi nyingine ya {{.name}}
merge.compare: Linganisha
merge.nobody: Hakuna mwingine katika darasa hili. Ikiwa rekodi nyingine iko darasa jingine, ihamishie hapa kwanza.
merge.stays: Jina hili na kadi hii vinabaki
merge.goes: Kadi hii itaacha kutumika
merge.swap: Bakiza jina na kadi ya rekodi nyingine
merge.detail: Majibu, nyota, michezo na nishani zote za {{.other}} zitakwenda kwa {{.name}}. Kila jaribio lililokamilika linabaki na alama zake. Haziwezi kutenganishwa tena.
merge.confirm: Unganisha rekodi
merge.gone: Rekodi hiyo haipo tena katika darasa hili. Huenda imeshaunganishwa.

aliases.title: Orodha za darasa pia zinamtambua kama
aliases.forget: Sahau majina haya

done.merged: Rekodi mbili sasa ni moja.
done.voided: Kadi ya zamani haitumiki tena, wala picha zake. Hizi ndizo mpya. Chagua msimbo mpya ili uchapishe kadi.
