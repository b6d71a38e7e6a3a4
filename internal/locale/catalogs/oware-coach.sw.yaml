# Model-made, and not yet read by a native speaker.
idea.wins: Unaweza kushinda kwa mwendo mmoja. Utaweza kuupata?
idea.chain: Tafuta mfululizo wa kula {{.pits}} {{.houses}}, jumla ya {{.seeds}} {{.n}}.
idea.feeds: Upande wa pili hauna {{.seeds}}. Tafuta mwendo wa kuulisha.
idea.uses-grand-slam: Fagio halili chochote. Unaweza kulitumia kujilinda?
idea.saves-houses:
  one: Lile {{.pit}} linalong’aa linaweza kuliwa. Utaweza kuliokoa?
  other: Yale {{.pits}} {{.n}} yanayong’aa yanaweza kuliwa. Utaweza kuyaokoa?
idea.avoids-grand-slam: Angalia! Mwendo wako mmoja ni fagio, na hauli chochote.
idea.sets-up: Tafuta mwendo unaokuandalia nafasi ya kula zamu yako ijayo.
idea.stays-safe: Tafuta mwendo usioacha chochote chako cha kuliwa.
reason.wins: Ukicheza {{.pit}} hili, mchezo utaisha na utashinda.
reason.chain: "Ukicheza {{.pit}} hili, utakula {{.pits}} {{.houses}} mfululizo: {{.seeds}} {{.n}}."
reason.feeds: Ukicheza {{.pit}} hili, utalisha upande wa pili, kama inavyotakiwa.
reason.uses-grand-slam: Ukicheza {{.pit}} hili, mpinzani akijaribu kula itakuwa fagio, asile chochote.
reason.saves-houses: Ukicheza {{.pit}} hili, mwendo unaofuata hauwezi kula chochote.
reason.avoids-grand-slam: Jaribu {{.pit}} hili. Si fagio.
reason.sets-up: Ukicheza {{.pit}} hili, utaweza kula zamu yako ijayo, hata ajibu vipi.
reason.stays-safe: Ukicheza {{.pit}} hili, mwendo unaofuata hauwezi kula chochote.
praise.wins: Mwendo huu ulileta ushindi.
praise.chain: "Mwendo huu ulikula {{.pits}} {{.houses}} mfululizo: {{.seeds}} {{.n}}."
praise.feeds: Mwendo huu ulilisha upande wa pili.
praise.uses-grand-slam: Baada ya mwendo huu, kula kokote kungekuwa fagio lisilokula chochote.
praise.saves-houses:
  one: Mwendo huu uliokoa {{.pit}} 1 lisiliwe.
  other: Mwendo huu uliokoa {{.pits}} {{.n}} yasiliwe.
praise.avoids-grand-slam: Mwendo huu uliepuka fagio.
praise.sets-up: Mwendo huu uliandaa nafasi ya kula zamu iliyofuata.
praise.stays-safe: Mwendo huu haukuacha chochote cha kuliwa.

slip.misses-win: Mwendo mwingine unashinda mchezo papo hapo.
slip.misses-capture: Mwendo mwingine unakula {{.seeds}} {{.n}}.
slip.allows-capture: Baada ya mwendo wenye alama ya X, mpinzani anaweza kula {{.seeds}} {{.n}}.
review.chart-all-guessed: Makisio yangu ya nani aliongoza baada ya kila mwendo. Nguzo ndefu zaidi ni ushindi mkubwa zaidi.
