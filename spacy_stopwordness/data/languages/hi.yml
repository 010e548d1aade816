# Hindi. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

# Adjectives stand before their noun.
patterns:
  - ADJ|NOUN|PROPN|X* NOUN|PROPN|X NUM?
  - ADJ? NOUN|PROPN|X+ ADP DET? ADJ|NOUN|PROPN|X* NOUN|PROPN|X

words:
  genitives: का की के
  times: >-
    सोमवार मंगलवार बुधवार गुरुवार बृहस्पतिवार शुक्रवार शनिवार रविवार जनवरी फरवरी फ़रवरी मार्च अप्रैल मई जून जुलाई अगस्त
    सितंबर सितम्बर अक्टूबर अक्तूबर नवंबर नवम्बर दिसंबर दिसम्बर आज कल परसों समय वक्त बार सेकंड मिनट घंटा घंटे घंटों दिन
    दिनों हफ्ता हफ्ते हफ़्ते हफ्तों सप्ताह महीना महीने महीनों माह साल सालों वर्ष वर्षों दशक सदी शताब्दी सुबह दोपहर शाम
    रात बजे
  vague: >-
    चीज चीज़ चीजें चीज़ें चीजों चीज़ों बात बातें तरह तरीका तरीके प्रकार रूप लोग लोगों व्यक्ति उदाहरण तथ्य प्रतिशत फीसदी
    धन्यवाद शुक्रिया नमस्ते मामले हिस्सा वजह
  titles: श्री श्रीमती सुश्री डॉ प्रो जी साहब
  abbreviations: ई. ई.पू. पृ. सं. रु.

# Number and case. A last "ी" stays, as it also makes new words: "दोस्ती" is not "दोस्त".
same_letters: {ं: ँ, "": ़}
inflections:
  - "": ा े ों ें ाएं ाओं एं ओं
    ी: ि ियां ियों
shortest_stem: 2
