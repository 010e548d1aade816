# Dutch. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

# Adjectives stand before their noun.
patterns:
  - ADJ|NOUN|PROPN|X* NOUN|PROPN|X NUM?
  - ADJ? NOUN|PROPN|X+ ADP DET? ADJ|NOUN|PROPN|X* NOUN|PROPN|X

words:
  genitives: van der
  times: >-
    maandag dinsdag woensdag donderdag vrijdag zaterdag zondag januari februari maart april mei juni juli augustus
    september oktober november december vandaag gisteren morgen vanavond tijd keer moment momenten seconde seconden
    minuut minuten uur uren dag dagen week weken weekend weekenden maand maanden jaar jaren decennium eeuw eeuwen
    ochtend middag avond avonden nacht nachten middernacht
  vague: >-
    ding dingen spul spullen manier manieren wijze boel beetje soort soorten mens mensen persoon personen voorbeeld
    voorbeelden feit feiten procent dank bedankt hallo hoi groet groeten geval gevallen deel paar aantal
  titles: dhr mevr mw meneer mevrouw heer dr drs prof ir mr
  abbreviations: >-
    bijv. bv. enz. etc. o.a. d.w.z. m.b.t. i.p.v. i.v.m. t.o.v. m.a.w. e.d. ca. nr. blz. incl. excl. evt. resp. a.u.b.
    vs.
  negations: niet geen nooit niets niks niemand nergens zonder noch nauwelijks amper nee

closed_compounds: true
# Number and the adjective's -e. Doubled letters then count once, as an ending doubles or halves them.
same_letters: {e: ë é, i: ï}
inflections:
  - {
    "": e en es ens 's, heid: heden, ie: ie ies ieen, el: els, er: ers, em: ems, ur: urs, or: ors, ar: ars, je: je jes,
    t: ts, "n": ns, m: ms, p: ps, k: ks, l: ls, d: ds, ce: ce ces, au: aus, ee: ee eeen,
  }
  - {f: v ff, s: z ss, b: bb, d: dd, g: gg, k: kk, l: ll, m: mm, "n": nn, p: pp, r: rr, t: tt}
  - {
    ad: aad, af: aaf, ag: aag, ak: aak, al: aal, am: aam, an: aan, ap: aap, ar: aar, as: aas, at: aat, ed: eed, ef: eef,
    eg: eeg, ek: eek, el: eel, em: eem, en: een, ep: eep, er: eer, es: ees, et: eet, od: ood, of: oof, og: oog, ok: ook,
    ol: ool, om: oom, "on": oon, op: oop, or: oor, os: oos, ot: oot, ur: uur, ut: uut,
  }
irregular: {
  kind: kinderen, stad: steden, schip: schepen, lid: leden, ei: eieren, museum: musea, centrum: centra, maan: manen,
  man: mannen, boom: bomen, bom: bommen, zaak: zaken, zak: zakken, taak: taken, tak: takken, boot: boten, bot: botten,
}
