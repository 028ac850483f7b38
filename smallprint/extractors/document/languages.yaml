# Names for py3langid's codes. Its dialects and rarest languages are left out, as short texts would be taken for them.
{
  af: Afrikaans, am: Amharic, ar: Arabic, az: Azerbaijani, be: Belarusian, bg: Bulgarian, bn: Bengali, ca: Catalan,
  cs: Czech, cy: Welsh, da: Danish, de: German, el: Greek, es: Spanish, et: Estonian, eu: Basque, fa: Persian,
  fi: Finnish, fr: French, ga: Irish, gu: Gujarati, he: Hebrew, hi: Hindi, hr: Croatian, hu: Hungarian, hy: Armenian,
  id: Indonesian, is: Icelandic, it: Italian, ja: Japanese, ka: Georgian, kk: Kazakh, km: Khmer, kn: Kannada,
  ko: Korean, lo: Lao, lt: Lithuanian, lv: Latvian, mk: Macedonian, ml: Malayalam, mn: Mongolian, mr: Marathi,
  ms: Malay, mt: Maltese, my: Burmese, ne: Nepali, nl: Dutch, 'no': Norwegian, pa: Punjabi, pl: Polish,
  pt: Portuguese, ro: Romanian, ru: Russian, si: Sinhala, sk: Slovak, sl: Slovenian, sq: Albanian, sr: Serbian,
  sv: Swedish, sw: Swahili, ta: Tamil, te: Telugu, th: Thai, tl: Filipino, tr: Turkish, uk: Ukrainian, ur: Urdu,
  uz: Uzbek, vi: Vietnamese, zh: Chinese
}
