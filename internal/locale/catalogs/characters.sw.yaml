says.1.greets: Tsii! Tucheze!
says.1.captures: Lo, nimepata!
says.1.is-captured: Tsii! Umenipata!
says.1.wins: Raha sana! Tena?
says.1.loses: Hongera sana!
says.1.draws: Tuko sawa! Tsii!

says.2.greets: Nikamate ukiweza!
says.2.captures: Vuup! Nimenyakua!
says.2.is-captured: Jamani, mkia wangu!
says.2.wins: Mbio tamu! Tena?
says.2.loses: Umenizidi ujanja!
says.2.draws: Tuko bega kwa bega!

says.3.greets: Huu! Tufikiri.
says.3.captures: Huu! Nililiona hilo.
says.3.is-captured: Huu! Macho makali!
says.3.wins: Kila mchezo hufunza.
says.3.loses: Una hekima sana!
says.3.draws: Vichwa viwili vya hekima!

says.4.greets: Pole pole tu.
says.4.captures: Pole pole ndio mwendo.
says.4.is-captured: Lo, gamba langu!
says.4.wins: Matembezi mazuri. Tena?
says.4.loses: Umefika kwanza!
says.4.draws: Tumefika pamoja.

says.5.greets: Grrr! Kuwa jasiri!
says.5.captures: Hazina yangu inakua!
says.5.is-captured: Moshi na cheche!
says.5.wins: Umekuwa jasiri!
says.5.loses: Umemshinda dragoni!
says.5.draws: Uko sawa na dragoni!

done-well.capture:
  one: Ulikula {{.seed}} 1!
  other: Ulikula {{.seeds}} {{.n}} kwa mpigo!
done-well.extra-turns:
  one: Ulipata zamu ya ziada!
  other: Ulipata zamu {{.n}} za ziada!
done-well.store:
  one: Ulikusanya {{.seed}} 1!
  other: Ulikusanya {{.seeds}} {{.n}}!
done-well.playing: Umejaribu!
