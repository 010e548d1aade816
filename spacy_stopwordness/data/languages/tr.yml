# Turkish. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

# Adjectives stand before their noun.
patterns:
  - ADJ|NOUN|PROPN|X* NOUN|PROPN|X NUM?
  - ADJ? NOUN|PROPN|X+ ADP DET? ADJ|NOUN|PROPN|X* NOUN|PROPN|X

words:
  times: >-
    pazartesi salı çarşamba perşembe cuma cumartesi şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım bugün
    dün yarın zaman kez kere defa an saniye dakika dakikada saat saatte gün günü günde günler günlerde gündür hafta
    haftada haftaya haftadır haftasonu ay ayı ayda ayın ayında aydır yıl yılı yılın yılda yılında yılının yıllar
    yıllarda sene yüzyıl sabah öğle öğlen akşam akşamı gece gecesi
  vague: >-
    şey şeyi şeye şeyler şeyleri şeyin şekil şekilde biçimde sürü tür türlü çeşit insan insanlar insanların kişi kişiler
    herkes örnek yüzde teşekkür teşekkürler merhaba selam durum durumda taraf tarafından tane
  titles: bay bayan bey hanım sayın sn dr prof doç
  abbreviations: vb. vs. vd. örn. bkz. sf. yy. mah. cad. sok.

suffix_mark: "'"
# Case, then the possessive, then the plural.
inflections:
  - {
    "": dan den nda nde ndan nden nın nin nun nün yla yle ya ye yı yi yu yü da de, f: fta fte ftan ften,
    s: sta ste stan sten, t: tta tte ttan tten, k: kta kte ktan kten, ç: çta çte çtan çten, ş: şta şte ştan şten,
    p: pta pte ptan pten, ın: ına ını, in: ine ini, un: una unu, ün: üne ünü, lar: lara ların larla,
    ler: lere lerin lerle,
  }
  - "": ı i u ü sı si su sü ın in un ün sın sin sun sün
  - "": lar ler
    k: ğ ğa ğe
    p: b
    ç: c
  - "": da de ya ye
    s: sta ste
