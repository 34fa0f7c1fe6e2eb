/* Made by make_unicode_properties.py from the Unicode Character Database 15.0.0,
 * copyright Unicode, Inc., under the Unicode License. unicode.c reads the rows. */
{CATEGORY, "C Other",
 "aBgDrBhnbBBmcgehbbbubPhbBmcBycdbCdiBbegrwbHkbBwcChcDxoChcBxcpbBccbblfBfjCwbGfbicccwbhbbdecjccc"
 "eibecbfczcdbgeccwbhbcbcbccbbfeccddbhebbhrkdbjbdbwbhbcbfckbdbdcbpecmhhbdbicccwbhbcbfcjcccdhdecb"
 "fcskcbgddbedcbbbcdcdddmefddbecbgbovfnbdbxbqcjbdbehcbdcbceckhwbdbxbkbfcjbdbehcgcbeckbdmnbdbBzbd"
 "bgeqcBabdbsdybjbbchdbegbbbigkcdmCgeBdBlcbbbfbybbbxcfbbbhbkceBgCubBkeBnbBkbpbnBlHqbbfbcOnbechbb"
 "becBpbecBhbechbbbecpbCfbecCpcBgdBagDicgcZtdDlhwjyjumnbdbcmDqckgkgoblgDlhBrfCskBfbmemebdBqcflBs"
 "eBagldCkcCnbBdclgkgocBfBxCzdBvbEmiCidpdCihBrcliBrfUocgcBmcgcibbbbbbbBfcCbbpbocgbtcdbjblfBafBxq"
 "ccBbbndBhpBhpFkeZnzlvCRscBgbNlfBtbbfbcCehcoyjhbhbhbhbhbhbhbhbEwBiBabDlmIgBameCmbDicDzfBrbDqbDg"
 "mBvbBRIrdCdjNkuHciHvfcbbbfyChdkgCeiCsimgEmlBedDableBhbCdjockcDzyBckgcgcgjhbhbCieEwckgQNsmxeBxM"
 "NcOccEcBmhmffBabfbbbcbcbEvqRdcCchbBgBqgBzbtbeefbFfeHidgcgcgcddhbhnccmbBabtbcbpcoBiEtfdeBtdDkbn"
 "dbBvBuFaBddBxpBceBkjBefBrfBebBleoBqGcckgBkeBkeBoiCalmbpbhbcblbpbhbcCpLzjwkiygbBqbjCrgcbbBsbcdb"
 "cxbCuijBwtbcfBhdBbfbCmCeeucBybcfibdbBdcdekhjhCmBgBnemjCcdBdcBbfBahemhDcCvCdBznBzhBuikLiBfbBqbd"
 "ccCxBriBqwBaBmBcuxjDaeBkjCkbfnzhkgCbbsiBnjDsbulsbBvCkhbbbebpblgChfkgebicccwbhbcbfbkcccdcbgbfhc"
 "hdfFjDobfBeCuikGkCccBmBiCrlkgntCggkCcBbcpexHdCiDwDfmicbcibcbBebccmjkCsicBuclBbCuiDfnCvhkJmjbBt"
 "bokBddBgcwboCvhbcbBsdbbcbjikggbcbBlbcbghkLyzhrbBpdBcDibpBynBJnDyEhbflHoDXkDvnBPgqwFYgWlMUbVxhB"
 "fbkeDdbkgBecgkCskkbhbvftBAmDnDxCxeCfhrCmflcoJCaiBVqBqjNFrebhbcbLfpbBddcboeiPgDKuEdfndjhkceGYyB"
 "ucxjEmCiJmkBncCwiEivCsEsumumDjjzFfDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNccLgcBBapfbpBQmBfgg"
 "IfhbrchbcbffCkBhbEiBtdockecMiBfrCgfbRwBqBCohbebcbpbHpcqBpCyekecBEfCqCyCjHmebBbbcbbcbbkbebbbbgb"
 "ebbbbbbdbcbbcbbbbbbbbbbcbbcebhbebebbbkbrfdbfbrCacKkBseDwmpcpbpbBlkGsCeBdnBsejhcogFyBLwerdndEpe"
 "DrgmebpmeCeikgBoiBeccDaNcmocndjhBubhioejhjhFrbCdBlkBNqCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFgBONHg"
 "JgLECu"},
{CATEGORY, "Cc Control cntrl",
 "aBgDrBh"},
{CATEGORY, "Cf Format",
 "GrbCAkgwbHkbBxbOucDcbFTjbDAqfBafBxfbkDGHjbJpdGIzbpbNKkqBZQueHWxiBTKZmbBeDs"},
{CATEGORY, "Cn Unassigned",
 "BIecgehbbbubPhbBmcBycdbCdiBbeglKkbCicDxoChcBxcpbBccbblfBfbcgJcbicccwbhbbdecjccceibecbfczcdbgec"
 "cwbhbcbcbccbbfeccddbhebbhrkdbjbdbwbhbcbfckbdbdcbpecmhhbdbicccwbhbcbfcjcccdhdecbfcskcbgddbedcbb"
 "bcdcdddmefddbecbgbovfnbdbxbqcjbdbehcbdcbceckhwbdbxbkbfcjbdbehcgcbeckbdmnbdbBzbdbgeqcBabdbsdybj"
 "bbchdbegbbbigkcdmCgeBdBlcbbbfbybbbxcfbbbhbkceBgCubBkeBnbBkbpbnBlHqbbfbcOnbechbbbecBpbecBhbechb"
 "bbecpbCfbecCpcBgdBagDicgcZtdDlhwjyjumnbdbcmDqckgkgBagDlhBrfCskBfbmemebdBqcflBseBagldCkcCnbBdcl"
 "gkgocBfBxCzdBvbEmiCidpdCihBrcliBrfUocgcBmcgcibbbbbbbBfcCbbpbocgbtcdbjbDxbmcBbbndBhpBhpFkeZnzlv"
 "CRscBgbNlfBtbbfbcCehcoyjhbhbhbhbhbhbhbhbEwBiBabDlmIgBameCmbDicDzfBrbDqbDgmBvbBRIrdCdjNkuHciHvf"
 "cbbbfyChdkgCeiCsimgEmlBedDableBhbCdjockcDzyBckgcgcgjhbhbCieEwckgQNsmxeBxeNBacEcBmhmffBabfbbbcb"
 "cbEvqRdcCchbBgBqgBzbtbeefbFfcbbHidgcgcgcddhbhkfcmbBabtbcbpcoBiEtfdeBtdDkbndbBvBuFaBddBxpBceBkj"
 "BefBrfBebBleoBqGcckgBkeBkeBoiCalmbpbhbcblbpbhbcCpLzjwkiygbBqbjCrgcbbBsbcdbcxbCuijBwtbcfBhdBbfb"
 "CmCeeucBybcfibdbBdcdekhjhCmBgBnemjCcdBdcBbfBahemhDcCvCdBznBzhBuikLiBfbBqbdccCxBriBqwBaBmBcuxjD"
 "aeBkjCqkbczhkgCbbsiBnjDsbulsbBvCkhbbbebpblgChfkgebicccwbhbcbfbkcccdcbgbfhchdfFjDobfBeCuikGkCcc"
 "BmBiCrlkgntCggkCcBbcpexHdCiDwDfmicbcibcbBebccmjkCsicBuclBbCuiDfnCvhkJmjbBtbokBddBgcwboCvhbcbBs"
 "dbbcbjikggbcbBlbcbghkLyzhrbBpdBcDibpBynBJnDyEhbflHoDXkDvnBQsFYgWlMUbVxhBfbkeDdbkgBecgkCskkbhbv"
 "ftBAmDnDxCxeCfhrCmflcoJCaiBVqBqjNFrebhbcbLfpbBddcboeiPgDKuEdfndjhkciGYuBucxjEmCiJmkBncHmvCsEsu"
 "mumDjjzFfDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNccLgcBBapfbpBQmBfggIfhbrchbcbffCkBhbEiBtdock"
 "ecMiBfrCgfbRwBqBCohbebcbpbHpcqBpCyekecBEfCqCyCjHmebBbbcbbcbbkbebbbbgbebbbbbbdbcbbcbbbbbbbbbbcb"
 "bcebhbebebbbkbrfdbfbrCacKkBseDwmpcpbpbBlkGsCeBdnBsejhcogFyBLwerdndEpeDrgmebpmeCeikgBoiBeccDaNc"
 "mocndjhBubhioejhjhFrbCdBlkBNqCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFgBOMXlbBeDsEyJgDSFoDSYocDSYoc"},
{CATEGORY, "Co Private_Use",
 "DGVoJMeCAHXoDSYocDSYo"},
{CATEGORY, "Cs Surrogate",
 "DDUuDAu"},
{CATEGORY, "L Letter",
 "CnBagBaBvbkbebfxbBfbRqemofhbbbEzfbccebbgbbdbbbubDfbFjiGkbBmcbgBpCtBbeeBtBrBjcbDvbbpchckdcbqbbB"
 "eBdDllbyBhjcebfwebjbdbxzhlfybgrBqCgCcdbsbhkpqeicccwbhbbdedbqbncbdockbigeccwbhbcbcbcBfebbtdqjbd"
 "bwbhbcbfdbsbpcxblicccwbhbcbfdbBecbdpbrbbgddbedcbbbcdcdddmwbCaibdbxbqdbBadcbccBebeibdbxbkbfdbBf"
 "cbcpcrjbdbBpcbqbfdidygfsdybjbbchCgBwbcmhCgcbbbfbybbbkbcjbcfbbveBgbClibBkBbfElBrubqgeedbdchdenm"
 "brBmbbfbcBrbMvbechbbbecBpbecBhbechbbbecpbCfbecCpBlqqDicgdXwcrbBafCxgihsntosonbdpCaBjbebCpDlhfc"
 "BibbfCskBfBxBecflBseBaCcxjCbDebDpBvriCcBenckBsBaBkBpdkBkcjhBrcdBpebgbcdbfHkCmKscgcBmcgcibbbbbb"
 "bBfcCbbhbbddbhdecgenfdbhEmbnbqnDxbebckbbdfgbbbbbbeblceffebCacDZfIvgedcmBmbbfbcCehbqxjhbhbhbhbh"
 "bhbhbhDcbSbcBqffceDigdbDmbefBrbDqrBgBwqTsJToCmBGUfCpBucKjdqkcuBvqBfcCsBxjcDzcCmfcbbbfyqbdbebxB"
 "dCaoByCkgdbbclBckxzBdhBvBcbqfbkkfbBpxdbiuxdbdBybbdccfcbbbydclhdmgcgcgjhbhbBrbogElBdQNsmxeBxMNc"
 "OccEcBmhmffbbkbnbfbbbcbcbEeBhNzsCmcCcBomEmfbFfBkBagBalDldgcgcgcdBjmbBabtbcbpcoBiEtOzBddBxBvBgn"
 "ubigBmkBecBkeiBwGcsBkeBkeBoiCamlbpbhbcblbpbhbcCpLzjwkiygbBqbjCrgcbbBsbcdbcxkxjBfCntbckwkBaCsCe"
 "gcCmbpebdbBdBqBddBdBjibBcBbCckwktnsEgCvCdBznBznBkNkBqgcDaBdkbiwBqsBuvBbxmCbCfccbnBtBgzBaBkBdbc"
 "biBjdbmBwoevbbbBjsbztcClhbbbebpbkhBvBmicccwbhbcbfdbsbmfGcCbseudBeBwucbbHcBvBpeBkBwubChBrnbCtBb"
 "BlhHdBsEmCmBficbcibcbypbbbDqicBnqbbbBcbkBohbvblButbsCvKdjbBlrbBxBeEihbcbBmvbzgbcbBgobMptpbbnbB"
 "iEubDbBJmIwHoDXkDtpBPgrgFYvWlMUbVxhBfrDbrBesBwqeBfvftBAmCmEyCxfbConCmcbbBcJCaiBVqBqjNFrebhbcbL"
 "fpbBddcboeiPgDKuEdfndjhkIWkDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNcczbzbBfbzbBfbzbBfbzbBfbzb"
 "iCSyBfggKbCkFqBtkhqbMjBesBsSqBcBDchbebcbpbHpChCqhbBUiebBbbcbbcbbkbebbbbgbebbbbbbdbcbbcbbbbbbbb"
 "bbcbbcebhbebebbbkbrfdbfbrGOaCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFg"},
{CATEGORY, "LC Cased_Letter",
 "CnBagBaCgbkxbBfbHnbeeIabBbHkeccddbbgbbdbbbubDfbFjiGkbBmjBpEFfBmbbfbcBrcdZwDicgDFujhBrcdCmBsCln"
 "bBiDxKscgcBmcgcibbbbbbbBfcCbbhbbddbhdecgenfdbhKbbebckbbdfgbbbbbbebgebceffebCacDZfEucDzgedcmBmb"
 "bfbBTWcBusBcFeDabxdebChfcbbbfBbcdbBFpBrfjhDcBEAihmfBNtBagBaBTtDcDsBkeBkEmlbpbhbcblbpbhbcCOpBzn"
 "BzEKzCmBGIqCmBMLkDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNcczbzbBfbzbBfbzbBfbzbBfbzbiCSykbuggD"
 "SvCq"},
{CATEGORY, "Ll Lowercase_Letter",
 "DtBaCgbBpybibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbcbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbdcbbbcbdcebcbddcbcbbbbbcbbcbbcbdbbbcccdgbcbcbbbbbbbbb"
 "bbbbbbbcbbbbbbbbbbbbbbbbbccbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhcbcc"
 "bbebbbbbbbbCrbBbHlbbbdbddsbBbBjbcddbbbbbbbbbbbbbbbbbbbbbbbfbbcbccBzBwbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbcbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbBwBpEHbBrcdBDgg"
 "DFujEpBsClnbBiDybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjigkiiiigkiiiiociiii"
 "iifbcgbddbciecciikdbcKobdcdbBbbebebccieebCbbEBbBwbbdcbbbbbbebbcbgfbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbchbbbebmBmbbfbBTWdbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtbbbbbbbbbbbbbbbbbbbbbbbbbbbFfbbbbbbbbbbbbdbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbibbbbcbbbbbbbbbebbbcbbdbbbbbbbbbbbbbbbbbbbb"
 "fbfbbbbbbbbbbbbbbbebbbgbbbbbbbbbBcbdbBFpBrfjhDcBEAihmfBOzBaBVhBoFgBkFzlbpbhbcCRbBzEMfBgBGJwBgB"
 "MMkBaBahbsBaBaBaebbbhblBaBaBaBaBaBaBaBaBaBaBaBaBaBaBaBaBaBcBczbgBazbgBazbgBazbgBazbgbbCSykbugg"
 "DUdBi"},
{CATEGORY, "Lm Modifier_Letter",
 "BAmsemofhbbbFdbfbSkbIwbGicKjcebBfbjbdbGebGlbBVobExbVtbCPmbEdbXnbRwgGsClnbBiBlBAnbnbqnEMxcJhbHj"
 "bSbbBrffbDtcDpdBQBubBWcgKkbEkbBccErjDcbxbEbddcSbbwbFhbEebvcDzejbBFVibBtcCZogbBqbjBLRxeBQlnCmcb"
 "bYGqebhbcSGnCkHthBKfbBRbb"},
{CATEGORY, "Lo Other_Letter",
 "GobpbJwbeeIabBFvBbeeBtBgbkBjcbDvbbyckdcbqbbBeBdDllbyBhvwBqzhlfybgrBpChCcdbsbhkqpeicccwbhbbdedb"
 "qbncbdockbigeccwbhbcbcbcBfebbtdqjbdbwbhbcbfdbsbpcxblicccwbhbcbfdbBecbdpbrbbgddbedcbbbcdcdddmwb"
 "CaibdbxbqdbBadcbccBebeibdbxbkbfdbBfcbcpcrjbdbBpcbqbfdidygfsdybjbbchCgBwbcmgChcbbbfbybbbkbcjbcf"
 "xeBgbClibBkBbfElBrubqgeedbdchdenmbEjMrbechbbbecBpbecBhbechbbbecpbCfbecCpBlqEjXwcrbBafCxgihsnto"
 "sonbdpCaBobCpBjbCbhfcBibbfCskBfBxBecflBseBaCcxjCbGuBvriCcBenckBsBaBkBpdkBeEjebgbcdbBPqeENvCeyx"
 "jhbhbhbhbhbhbhbhVfbCbbeDiibbDmebfBrbDqrBgBwqTsJToCmBFCfbBRzCpBoiKieqkcCobBxCsGnbDzbdhbdbebxBdC"
 "aoByCkgdbbclBckxzBdhBvBtfcjkfbBpxdbiuqbgdbdBybbdccfcbbbycdlhbogcgcgjhbhFpBjBdQNsmxeBxMNcOccEcC"
 "pbbkbnbfbbbcbcbEeBhNzsCmcCcBomEmfbFfEbkbBtcBfdgcgcgcdBjmbBabtbcbpcoBiEtOzBddBxBvBgnubigBmkBecB"
 "keiEyDaDuBoiCaGaLzjwkiFwgcbbBsbcdbcxkxjBfCntbckwkBaCsCegcCmbpebdbBdBqBddBdBjibBcBbCckwktnsEgCv"
 "HbBkNkBqgcDaBdkbiwBqsBuvBbxmCbCfccbnBtBgzBaBkBdbcbiBjdbmBwoevbbbBjsbztcClhbbbebpbkhBvBmicccwbh"
 "bcbfdbsbmfGcCbseudBeBwucbbHcBvBpeBkBwubChBrnbCtBbBlhHdBsIdicbcibcbypbbbDqicBnqbbbBcbkBohbvblBu"
 "tbsCvKdjbBlrbBxBeEihbcbBmvbzgbcbBgobMptpbbnbBiEubDbBJmIwHoDXkDtpBPgrgFYvWlMUbVxhBfrDbrBesBwBzv"
 "ftBHwCxfbGtJCaiBVqBqjNGhLfpbBddcboeiPgDKuEdfndjhkNBcbThBtBhbMjBesBsSqBbBDdhbebcbpbHpBZnebBbbcb"
 "bcbbkbebbbbgbebbbbbbdbcbbcbbbbbbbbbbcbbcebhbebebbbkbrfdbfbrGOaCLFcBgGDugIocINqoLBlEPjUwCFyHHzf"
 "GFg"},
{CATEGORY, "Lt Titlecase_Letter",
 "RlbcbcbBmbLFhiiiiimbpbBvb"},
{CATEGORY, "Lu Uppercase_Letter",
 "CnBaDxxbhBhbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbcbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbdcbbbcbdcebcbddcbcbbbbbcbbcbbcbdbbbcdbhbcbcbcbbbbbbbbb"
 "bbbbbbcbbbbbbbbbbbbbbbbbcbcbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhcbccb"
 "bebbbbbbbbLdbbbdbibgbbdbbbcbrbjBjbcddbbbbbbbbbbbbbbbbbbbbbbbfbcbbccBzBwbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbcbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcBmEHdBmbbfbBB"
 "uDiDGsBrcdMibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjiigkiiiiglbbbbbbbiiCue"
 "mememfleKcbebddcdcbdfgbbbbbbecekcfbCjbDZgBwBwbbdcbbbbbbebbcbidbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbibbbebBTYjbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbtbbbbbbbbbbbbbbbbbbbbbbbbbbbFfbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbkbbbbcbbbbbbbbebbbcbbbdbbbbbbbbbbbbbbbbbbbbfbfbbbbbbbbbb"
 "bbbbbebbgbfbbbBcbBHAhBaBUzBoFgBkGalbpbhbcCQcBzENlBgBGJwBgBMMqBaBaBaBaBaBabbccbcccebiBaBaBacbec"
 "ibhBbcbebfbbdhBbBaBaBaBaBaBaBaBaBaBaBaBezBhzBhzBhzBhzBhbGNlBi"},
{CATEGORY, "M Mark Combining_Mark",
 "BDoEiKphKdBtbbbcbcbbCulBwvqbDxhcgccbeBjbBeBbDnlCgjjbyebjbdbfBrdCiiBqybBhCcdbsbhkcBddCebbhcccdj"
 "bkcBabcdCebbfeccddbBecdbldCebbibdbducwgbdCebbhcccdhdkcBebChfddbejbBofCdbbhbdbehclcBddCebbhbdbe"
 "hclcpbmeCdcbhbdbejbkcBddCsbegbbbiscCjbchmiDubcjlhCvcBbbbbbbecBxubcflbBkjbDwuxeedbdchdenmbbkeBB"
 "bdBKkeBcdBdcBecCmBgjbBtdbbEncBibEomemIlfCfkbBdcbBwBfBxfBvrBmjmdBenCeoBwuFwdbvebgbcdHqCmBBsBhEO"
 "cdFlbDsBgVigEbcBSQeebkBgcDccKmbdbebxfebDfcBysBasnbBmiznBseBvoBkbCpombicBtdBybbdccfcbbBpffcJcib"
 "cBDZsbBCjqqqBLlbIsbFtfCMgdbcfeBodebGjcWbeOxcDcdCslBxeEsdCbpBpbcckeBtlhbCjdBkoqcBsbmdBwoiebcDom"
 "gbcbGbmveCdcbhcccdjbkcchdfHksxbDduJbhcjBbcDerEcnDxpJwpJlgbccebbbcFlhchdbBckBohbeibjlBuqPpibiDe"
 "wboEsgdbbcbhbbCofbcbfNjejcbbBwhdfHYrbgpURqfChhBOibbCdheDdblcBDAxcGYzBucxUwfdgiichBeeFsdCYdCdeB"
 "yibobwfbpCAihbrchbcbfDwbGehOlbCjeToeBMehEfhBTCIvJg"},
{CATEGORY, "Mc Spacing_Mark",
 "DKtbCdbcdiebcBycCgdgccckbBrbCgdCobCgdibbcCbcCgbbbgccckbDycbcddbdkbBpdCjeCjcCgbbfccbcjcBcbocCgd"
 "fdbdkbBqcCxdgiscMscClbGpcebgbcczckdchvccgcbkdCLsbBebEzbhibcNiecdecbgIqcCgbbbjbbcigFpbBwbfbbfbc"
 "CjbBebeccbCibcdbbdcBwiicGpbvbHHecBTLbccbDkcByqFmcBvbBwceccdEgcccybBtbbbEfbccfbJdcbcbcbbBLXjbbb"
 "ExbBtdecElbycChbBwdjcnbDpddcbbGodBfcCgcbecccdjbkcIbdicdbEcdgbbecbJddgecbEjdicbbEfbbcgbEbcebKbd"
 "jbJngbcebcbbbFmdieebDgbBdcCkbPrbobEcbhbcbIffecbbNmcmbBwcicbbBEIhCdEacBKXncgg"},
{CATEGORY, "Me Enclosing_Mark",
 "BSqcIKqbCIgebdBYOxd"},
{CATEGORY, "Mn Nonspacing_Mark",
 "BDoEiKpfKfBtbbbcbcbbCulBwvqbDxhcgccbeBjbBeBbDnlCgjjbyebjbdbfBrdCiiBqybBgCdbbbeiebdhkcBdbCgbeei"
 "bucBabccCfbececcddbBecdblcCfbefbcebucwgbbCgbcbbeibhclcBebCjbmbBybdbCdbbdfdbehclcBdbCgbcbgbfcuc"
 "BccCfceeibucBdbCubhdbbDmbchmiDubcjlhCvcBbbbbbbCdobfbcflbBkjbDyebgbccczcedqenbccgbpbBBbdBKkdBdc"
 "BecBecCmcbhibcljbBtdbbEncBibEodecjbgdIlccbCgbbhbbbbcigkcbBwobqBxeBwbbfbbfbBojmcBgeccbdCebbcdbb"
 "dCgiccFwdbnbhebgbdcHqCmBBsnebdmEOcdFlbDsBgVieEdcBSQebekBgcDccKmbdbebzcfbFvcBasnbBmizlBudBwbcec"
 "cBnbCpgccccmbibBvbBzbbdccfcbbBqcibJebcbebBDZsbBCjqqqBLlbIsbFtfCMgdbcfeBodebGjcWbeOxcDcdCslBxeE"
 "tbCcpBpbcckdBxecchbCjdBkfbiCkbmcCajkecbDrdcbbcgbcbGbbdivcCfcdbBlhdfHnicdbbxbDggbbecbcJeegcbcBb"
 "cDhicbbcEcbbbcgbbDxdcebfJzjbcJwcbbebFoeccebBgkBogceibjgcdBunbcPqhbgbbDewchbcbcEsgdbbcbhbbCucdb"
 "bbNjclcCaffbbbHYrbgpURqfChhBOibCleDdbBDBkcGYzBucxUydrichBeeFsdCYdCdeByibobwfbpCAihbrchbcbfDwbG"
 "ehOlbCjeToeBMehEfhBTCIvJg"},
{CATEGORY, "N Number",
 "BwkEqcfbcdCDlkFekHqkPwkEokegEekEokEokcgEgnElkihDzkEahhtEfkDskEokCsuKikCskBBruBHxdJfkgkwkLokEyl"
 "GjkgkHakDikFekgkBOgbdggkHqBzcfBByCiDawYgBeCBhbBDxbzjodNfeFikBeibpBgkBnpBRSakHgkMigFykBmkHqkwkD"
 "ikPqkBFMckSzBtmCfrcNdBbBkeBdbibFefHukBKgizhBnjCxfwgGeccqcBuCmjCacBedCxfEaiyiBphMsgBwkLiBfGckBq"
 "eEihFeBeEykCikFokhuJrkNekEokOkkDykDymQetDpkBDeBdItkCskQgkDyvBPbEhBAMrkDikFekbhBEsxBLYfumuEezBQ"
 "rByDNckQgkTikBLljEykBElChbdbeCyBtbpBLanEDfk"},
{CATEGORY, "Nd Decimal_Number digit",
 "BwkCIokFekHqkPwkEokEokEokEokEokEokEokEokEokDskEokCskKskCskCTqkBmkLokEykGkkgkHakDikFekgkCAEokBA"
 "ckBmkHqkwkDikPqkBFMckCCkkDFykBFgkEykCikFokKskNekEokOkkDykDykQgkDykBDekJmkCskQgkBCKskDikFekBPBw"
 "ByDNckQgkTikBQskHBak"},
{CATEGORY, "Nl Letter_Number",
 "IRudDYtBjceFMsbzjodBSYlkBIFgCbRsbibFefMEsEh"},
{CATEGORY, "No Other_Number",
 "GwcfbcdDMrgOmgEqdFdhIjhrjQrkBPluBRvkSmbCMvbdggkHqqBpbBByCiDawYgBeCBhbBTceFikBeibpBgkBnpBSMigBH"
 "QnBtCnercNdBbBkeBZgizhBnjCxfwgGeccqcBuCmjCacBedCxfEaiyiBphMsgNoBfGckBqeEihFeuOpuBZxcQojBHntBGt"
 "vBCPqhBEsxBLYfumuEezIBujBJtChbdbeCyBtbpBLan"},
{CATEGORY, "P Punctuation punct",
 "BhdbgbekcdcBadbbBbbbbBjbfbdbkcdbdbBBabibRygBpcBzbbbcbcbBscucbcnbbdCweDybBroIzdCcpBfbKbckbFkbEq"
 "bErbPabmbOdbDmbkcGmpbbBleCtbCwfecEhgGpbXojFvbXxbBscDadCtcGbdbdBllMbcIicEyhbgGqhBccEveChfCkcCmi"
 "lbBFwyiubnbmBecocYjeBdcBPtoDbcBfkPnwCleBgcBDjebcEibFnBvbBgcmQddekcmqbmbDubDmbBRYgcKjdDvbkbElgO"
 "qeDicBodbbBxcBvbDtnqcEueEwcqcJpbBEUscIakwBjbobbebbcFtdbgbekcdcBadbbBbbbbbhPudZsbBwbPybBCpbHrbB"
 "fbKmjBmbEihCohDleBEebGlfBseHhhEfcbeEweBwcDbeebnbbdDkgEdbQbfkcbbEabJqxEbdBcnCybFadJsbKedFzbDoiD"
 "fdbfDpkLzfBqcYvcCwnGtbBRsfEJccWDvcFdbCnfibBGseMpbBDBobLIlfFPyc"},
{CATEGORY, "Pc Connector_Punctuation",
 "DrbMBvctbDGAocydJfb"},
{CATEGORY, "Pd Dash_Punctuation",
 "BtbCAubBzbFKjbBNpbDBdgFHxbcbBfcebBcbRebtbEhbCZWacBlbkbGnbFXvb"},
{CATEGORY, "Pe Close_Punctuation",
 "BpbBzbBfbFPdbbbCUobDRdbCdbpbYkbbbBebBPubbbbbbbbbbbbbDcbBgbbbbbbbbbPobbbbbbbbbbbbbbbbbbbbbCmbbb"
 "BhbBOvbbbbbbbBsbbbbbbbQmbbbbbbbbbdbbbbbbbccCZRqbIjbBdbbbbbbbbbbbbbbbdbrbbbbbGobBzbBfbcbcb"},
{CATEGORY, "Pf Final_Punctuation",
 "HfbLWvbdbBcbFFsbbbebcbpbdb"},
{CATEGORY, "Pi Initial_Punctuation",
 "GpbLXkbcccbzbFFsbbbebcbpbdb"},
{CATEGORY, "Po Other_Punctuation",
 "BhdbdcbbbbckcdcBbbCqbfbochbBBabibRygBpbCcbcbcbBscucbcnbbdCweDybBroIzdCcpBfbKbckbFkbEqbErbPabmb"
 "OdbDmbkcGmpbbEibCwfecEhgGpbXojBDtbEudCtcGbdbdBlgbeMbcIicEyhbgGqhBccEveChfCkcCmilbBGcciiijcecdd"
 "lbbbkEUcebcEibFncedcbcjbcbbcckfbkcebbbncdQmdCfbHhbBRYgcKjdDvbkbElgOqeDicBodbbBxcBvbDtnqcEueEwc"
 "qcJpbBFCuhcbwbucceddbehdgbbcFtdbdcbbbbckcdcBbbBkbccPudZsbBwbPybBCpbHrbBfbKmjBmbEihCohDleBKqfBs"
 "eHhhEfcbeEweBwcDbeebnbbdDkgEdbQbfkcbbEabJqxEbdBcnCybFadJsbKedFzbDoiDfdbfDpkLzfBqcYvcCwnGtbBRsf"
 "EJccWDvcFdbCnfibBGseMpbBDBobLIlfFPyc"},
{CATEGORY, "Ps Open_Punctuation",
 "BobBybBfbFPebbbCUobDPmbdbBmbCdbpbYkbbbBebBPubbbbbbbbbbbbbDcbBgbbbbbbbbbPobbbbbbbbbbbbbbbbbbbbb"
 "CmbbbBhbBOvbbbbbbbzbsbbbbbbbQmbbbbbbbbbdbbbbbbbcbCZRtbIhbBdbbbbbbbbbbbbbbbdbrbbbbbGobBybBfbdbc"
 "b"},
{CATEGORY, "S Symbol",
 "BkbgbqdBfbbbBbbbbBjfbccbbecbdbBebBfbRqemofhbbbrEnbocEibFjbKgdEodcbccHybkbtcJnbhcFgbNxcgcJlbEwb"
 "FaiFcbHzbBpbHpbHldpbbdcgubbbbbFdibgbcfeHpcBCykBBvbObbNsbGbBiNpkjjBPwbbdldndndncCrbnbBndndtBhCl"
 "cbebckbbdfgbbbbbbeblceffebbCgceOmeBdcJszlDdDawXsBsBxcBfkPnwCleBgcOkcBgbEbIvgNtcBuBabDlmIgBamib"
 "ncmbvcgcDncJjcekBgBkBcBflBeibpBgkBnpMiJToCmBGUiCdVxxjcDzcGbekeWbdIrbocBEFdbFgrOrqExbBseDubbdcb"
 "FybgbqdBfbbbBbbbbEzhbhncMbjCfrcdbndbBvBtCLucWtbESsbDGnBdBCNiefbBEUwbHCdEmCiJmkBncCifdwchBeeCjv"
 "CodbHeDjBHqbzbBfbzbBfbzbBfbzbBfbzbCiTsCdeByibobcCOubQpbDRgbdbEvbRhcKkBseDwmpcpbpbBlxGfCeBdnBse"
 "jhcogFyBLwerdndEpeDrgmebpmeCeikgBoiBeccDaNcmocndjhBubhioejhjhFrbCd"},
{CATEGORY, "Sc Currency_Symbol",
 "BkbEveBWjbEtbTecTechbJlbKdbWjbDQpbDIiBhBZHvbBGMlbEebFybIlcdcMCseCVXebDRkb"},
{CATEGORY, "Sk Modifier_Symbol",
 "DqbbbCtbgbebdbUbemofhbbbrEnbocBXibIUmbbdldndndncGHocBSVrxjcDzcBLobocBEKkrBIhbbbGgbDOLjf"},
{CATEGORY, "Sm Math_Symbol",
 "BrbqdCjbbbBtbebBlbBfbBDmbUhdJYhbnbBndndFjbBnfgbCqffcebcbcbhbBfccbbbBfKiBgcDmbBezBogSbbjbCciEhb"
 "MyfcBfkqJwFbwCleBgcJyBwvcgDASqbBFsbbdGibqdCjbbbFbbgeDDJgbzbBfbzbBfbzbBfbzbBfbzbIUec"},
{CATEGORY, "So Other_Symbol",
 "GkbcbebbbBLpbKgcExcHybkbtcJnbTvbOjbFagbbFcbHzbBpbPbdpbbdcgubbbbbFdibgbcfeHpcBCykBBvbBBubGbBiNp"
 "kjjCChcbebckbbcggbbbbbbeblcobbcbbCgcjfcebcbcbhbBfccbbbBfKiieuchcDdbBezBogCrzlDdDawHbbjbCciEhbJ"
 "oBsBsCmJwTsBwvcgBncBgbEbIvgNtcBuBabDlmIgBamibncmbvcgcMycekBgBkBcBflBeibpBgkBnpMiJToCmBGUiCdBHh"
 "ekcbbWbdBFJaqExbBtdSqbdbecncMbjCfrcdbndbBvBtCLucWtbESsbDGnierBCNiefbBEUwbHCdEmCiJmkBncCifdwchB"
 "eeCjvCodbHeDjBTxTsCdeByibobcCOubEHwbEzbBBtBseDwmpcpbpbBlxGfCeBdnBsejhcogFyJrfBCaerdndEpeDrgmeb"
 "pmeCeikgBoiBeccDaNcmocndjhBubhioejhjhFrbCd"},
{CATEGORY, "Z Separator",
 "BgbExbIHjbDPnlBdcfbBvbFXwb"},
{CATEGORY, "Zl Line_Separator",
 "MEqb"},
{CATEGORY, "Zp Paragraph_Separator",
 "MErb"},
{CATEGORY, "Zs Space_Separator",
 "BgbExbIHjbDPnlBkbBvbFXwb"},
{BINARY, "Assigned",
 "aBIecgehbbbubPhbBmcBycdbCdiBbeglKkbCicDxoChcBxcpbBccbblfBfbcgJcbicccwbhbbdecjccceibecbfczcdbge"
 "ccwbhbcbcbccbbfeccddbhebbhrkdbjbdbwbhbcbfckbdbdcbpecmhhbdbicccwbhbcbfcjcccdhdecbfcskcbgddbedcb"
 "bbcdcdddmefddbecbgbovfnbdbxbqcjbdbehcbdcbceckhwbdbxbkbfcjbdbehcgcbeckbdmnbdbBzbdbgeqcBabdbsdyb"
 "jbbchdbegbbbigkcdmCgeBdBlcbbbfbybbbxcfbbbhbkceBgCubBkeBnbBkbpbnBlHqbbfbcOnbechbbbecBpbecBhbech"
 "bbbecpbCfbecCpcBgdBagDicgcZtdDlhwjyjumnbdbcmDqckgkgBagDlhBrfCskBfbmemebdBqcflBseBagldCkcCnbBdc"
 "lgkgocBfBxCzdBvbEmiCidpdCihBrcliBrfUocgcBmcgcibbbbbbbBfcCbbpbocgbtcdbjbDxbmcBbbndBhpBhpFkeZnzl"
 "vCRscBgbNlfBtbbfbcCehcoyjhbhbhbhbhbhbhbhbEwBiBabDlmIgBameCmbDicDzfBrbDqbDgmBvbBRIrdCdjNkuHciHv"
 "fcbbbfyChdkgCeiCsimgEmlBedDableBhbCdjockcDzyBckgcgcgjhbhbCieEwckgQNsmxeBxeNBacEcBmhmffBabfbbbc"
 "bcbEvqRdcCchbBgBqgBzbtbeefbFfcbbHidgcgcgcddhbhkfcmbBabtbcbpcoBiEtfdeBtdDkbndbBvBuFaBddBxpBceBk"
 "jBefBrfBebBleoBqGcckgBkeBkeBoiCalmbpbhbcblbpbhbcCpLzjwkiygbBqbjCrgcbbBsbcdbcxbCuijBwtbcfBhdBbf"
 "bCmCeeucBybcfibdbBdcdekhjhCmBgBnemjCcdBdcBbfBahemhDcCvCdBznBzhBuikLiBfbBqbdccCxBriBqwBaBmBcuxj"
 "DaeBkjCqkbczhkgCbbsiBnjDsbulsbBvCkhbbbebpblgChfkgebicccwbhbcbfbkcccdcbgbfhchdfFjDobfBeCuikGkCc"
 "cBmBiCrlkgntCggkCcBbcpexHdCiDwDfmicbcibcbBebccmjkCsicBuclBbCuiDfnCvhkJmjbBtbokBddBgcwboCvhbcbB"
 "sdbbcbjikggbcbBlbcbghkLyzhrbBpdBcDibpBynBJnDyEhbflHoDXkDvnBQsFYgWlMUbVxhBfbkeDdbkgBecgkCskkbhb"
 "vftBAmDnDxCxeCfhrCmflcoJCaiBVqBqjNFrebhbcbLfpbBddcboeiPgDKuEdfndjhkciGYuBucxjEmCiJmkBncHmvCsEs"
 "umumDjjzFfDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNccLgcBBapfbpBQmBfggIfhbrchbcbffCkBhbEiBtdoc"
 "kecMiBfrCgfbRwBqBCohbebcbpbHpcqBpCyekecBEfCqCyCjHmebBbbcbbcbbkbebbbbgbebbbbbbdbcbbcbbbbbbbbbbc"
 "bbcebhbebebbbkbrfdbfbrCacKkBseDwmpcpbpbBlkGsCeBdnBsejhcogFyBLwerdndEpeDrgmebpmeCeikgBoiBeccDaN"
 "cmocndjhBubhioejhjhFrbCdBlkBNqCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFgBOMXlbBeDsEyJgDSFoDSYocDSYo"},
{SCRIPT, "Adlm Adlam",
 "HDEuCyekec"},
{EXTENDED_SCRIPT, "Adlm Adlam",
 "CIhbBgbHAVfCyekec"},
{SCRIPT, "Aghb Caucasian_Albanian",
 "DUXsCalb"},
{SCRIPT, "Ahom",
 "EBRcBbcpex"},
{SCRIPT, "Arab Arabic",
 "CHcfbgbobdbBgbklBabEebBiDcBwJgBfbcgCwbBdDNTwElqNzcDccCchbBgqEifbFfFVnBfEwdDGLsebBbbcbbcbbkbebb"
 "bbgbebbbbbbdbcbbcbbbbbbbbbbcbbcebhbebebbbkbrfdbfbrCac"},
{EXTENDED_SCRIPT, "Arab Arabic",
 "CHcfbIhbBiDcBwJgBfbcgCwbBdDNTwElqRdcCchbBgqEifbFfBMhBcEIeBfEwdDGLsebBbbcbbcbbkbebbbbgbebbbbbbd"
 "bcbbcbbbbbbbbbbcbbcebhbebebbbkbrfdbfbrCac"},
{SCRIPT, "Armi Imperial_Aramaic",
 "DWBwwbj"},
{SCRIPT, "Armn Armenian",
 "BZdBmcBycdDOZjf"},
{SCRIPT, "Avst Avestan",
 "DXCyCcdh"},
{SCRIPT, "Bali Balinese",
 "KFwCzdBv"},
{SCRIPT, "Bamu Bamum",
 "CLCqDkCVCqVx"},
{SCRIPT, "Bass Bassa_Vah",
 "FHKiBecg"},
{SCRIPT, "Batk Batak",
 "KNgCaie"},
{SCRIPT, "Beng Bengali",
 "DPoebicccwbhbbdecjccceibecbfcz"},
{EXTENDED_SCRIPT, "Beng Bengali",
 "DNtcrcBaebicccwbhbbdecjccceibecbfczHDhbbbccbbibibcbebcdCBAfb"},
{SCRIPT, "Bhks Bhaiksuki",
 "EDOijbBtbokBd"},
{SCRIPT, "Bopo Bopomofo",
 "BCscRLxBrEiBg"},
{EXTENDED_SCRIPT, "Bopo Bopomofo",
 "BCscRBxdekbnkecbgbHnbjBrEiBgCZLtcKwf"},
{SCRIPT, "Brah Brahmi",
 "DZAeDaeBkjb"},
{SCRIPT, "Brai Braille",
 "PDwJw"},
{SCRIPT, "Bugi Buginese",
 "JWaBccc"},
{EXTENDED_SCRIPT, "Bugi Buginese",
 "JWaBcccCCKtb"},
{SCRIPT, "Buhd Buhid",
 "IUyu"},
{EXTENDED_SCRIPT, "Buhd Buhid",
 "IUncju"},
{SCRIPT, "Cakm Chakma",
 "DZKaCbbs"},
{EXTENDED_SCRIPT, "Cakm Chakma",
 "DTmkCKekDTFqCbbs"},
{SCRIPT, "Cans Canadian_Aboriginal",
 "HOyYqVoCsDTPqq"},
{SCRIPT, "Cari Carian",
 "DTYmBx"},
{SCRIPT, "Cham",
 "CMJwCdjockce"},
{SCRIPT, "Cher Cherokee",
 "HLgDicgCFJeDc"},
{SCRIPT, "Chrs Chorasmian",
 "DYXcBc"},
{SCRIPT, "Copt Coptic Qaac",
 "BMgoPJkEmfh"},
{EXTENDED_SCRIPT, "Copt Coptic Qaac",
 "BMgoPJkEmfhDCZwBc"},
{SCRIPT, "Cpmn Cypro_Minoan",
 "EKYyDv"},
{EXTENDED_SCRIPT, "Cpmn Cypro_Minoan",
 "DTImcRQkDv"},
{SCRIPT, "Cprt Cypriot",
 "DVZkgcbbBsbcdbcb"},
{EXTENDED_SCRIPT, "Cprt Cypriot",
 "DTImdeBtdjCOmgcbbBsbcdbcb"},
{SCRIPT, "Cyrl Cyrillic",
 "BNkFdcGnIVojGgbCybGFnBgBTOaDsBHEccDHPgCkBhb"},
{EXTENDED_SCRIPT, "Cyrl Cyrillic",
 "BNkLsIVojGgbCybExbGApBgCpbBTLkDsBHEccDHPgCkBhb"},
{SCRIPT, "Deva Devanagari",
 "DKqDdepcBaCIJgBgBREmk"},
{EXTENDED_SCRIPT, "Deva Devanagari",
 "DKqDfcBrHIeBnbcBNabBZFrkGkBgBREmk"},
{SCRIPT, "Diak Dives_Akuru",
 "ECKuhcbcibcbBebccmjk"},
{SCRIPT, "Dogr Dogra",
 "ECAyCi"},
{EXTENDED_SCRIPT, "Dogr Dogra",
 "DOmmCIDckBQIoCi"},
{SCRIPT, "Dsrt Deseret",
 "DUMaDc"},
{SCRIPT, "Dupl Duployan",
 "GMDsEdfndjhkce"},
{EXTENDED_SCRIPT, "Dupl Duployan",
 "GMDsEdfndjhkci"},
{SCRIPT, "Egyp Egyptian_Hieroglyphs",
 "ELDgBQs"},
{SCRIPT, "Elba Elbasan",
 "DUVwBo"},
{SCRIPT, "Elym Elymaic",
 "DYYyx"},
{SCRIPT, "Ethi Ethiopic",
 "GVgCvbechbbbecBpbecBhbechbbbecpbCfbecCpcBgdBaJVaxjhbhbhbhbhbhbhbhBVKcgcgcgjhbhEPYfhbebcbp"},
{SCRIPT, "Geor Georgian",
 "GHsBmbbfbcBrbeEJwBrcdGEaBmbbfb"},
{EXTENDED_SCRIPT, "Geor Georgian",
 "GHsBmbbfbcBwEJwBrcdGEaBmbbfb"},
{SCRIPT, "Glag Glagolitic",
 "QRgDsGIZghbrchbcbf"},
{EXTENDED_SCRIPT, "Glag Glagolitic",
 "BSmbcbOYqDsSpbBTNfbEOTkhbrchbcbf"},
{SCRIPT, "Gong Gunjala_Gondi",
 "EEBwgbcbBlbcbghk"},
{EXTENDED_SCRIPT, "Gong Gunjala_Gondi",
 "DOmcEANigbcbBlbcbghk"},
{SCRIPT, "Gonm Masaram_Gondi",
 "EDYehbcbBsdbbcbjik"},
{EXTENDED_SCRIPT, "Gonm Masaram_Gondi",
 "DOmcEAJqhbcbBsdbbcbjik"},
{SCRIPT, "Goth Gothic",
 "DUEaBb"},
{SCRIPT, "Gran Grantha",
 "EADsebicccwbhbcbfcjcccdcbgbfhchdf"},
{EXTENDED_SCRIPT, "Gran Grantha",
 "DNtcrcYqoGKabbcBeddcBNabDNRjebicccwbhbcbfbkcccdcbgbfhchdfERrcbb"},
{SCRIPT, "Grek Greek",
 "BHwebdcebbebbbbdbbbubCloqJNqfByfefDgbMiwcgcBmcgcibbbbbbbBfcCbbpbocgbtcdbjLjbCAJebBGNiDbrbDAXrC"
 "s"},
{EXTENDED_SCRIPT, "Grek Greek",
 "BGcbcbBqebdcebbebbbbdbbbubCloqJNqfByfefDgdMgwcgcBmcgcibbbbbbbBfcCbbpbocgbtcdbjLjbCAJebBGNiDbrb"
 "DAXrCs"},
{SCRIPT, "Gujr Gujarati",
 "DZldbjbdbwbhbcbfckbdbdcbpecmhh"},
{EXTENDED_SCRIPT, "Gujr Gujarati",
 "DNtcrcKxdbjbdbwbhbcbfckbdbdcbpecmhhCHNsk"},
{SCRIPT, "Guru Gurmukhi",
 "DUndbgeccwbhbcbcbccbbfeccddbhebbhr"},
{EXTENDED_SCRIPT, "Guru Gurmukhi",
 "DNtcrcFzdbgeccwbhbcbcbccbbfeccddbhebbhrCHSzk"},
{SCRIPT, "Hang Hangul",
 "GLkJwLLecJxDqEjBfCnBfBTAnBdYtQNsmxeBxPAiBfdgcgcgcd"},
{EXTENDED_SCRIPT, "Hang Hangul",
 "GLkJwLJldekbnodgbHnbCbDqEjBfCnBfBTAnBdYtQNsmxeBxOMzcKwfCgBfdgcgcgcd"},
{SCRIPT, "Hani Han",
 "RPwBabDlmIgBvbbbzjoeBLcJToCmBFBkBHSiOccEcBSIicmcCCOkCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFg"},
{EXTENDED_SCRIPT, "Hani Han",
 "RPwBabDlmIgBrdbnbnbncbgjHfbFsqBgBkCiBoCeBxpmBzbDkzkfDsBfbJToCmBFBkCQyiBFBcOccEcBHrcKwfBQPocmcB"
 "LRasLRycFEsCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFg"},
{SCRIPT, "Hano Hanunoo",
 "ITsv"},
{EXTENDED_SCRIPT, "Hano Hanunoo",
 "ITsx"},
{SCRIPT, "Hatr Hatran",
 "DWIatbcff"},
{SCRIPT, "Hebr Hebrew",
 "CCvCdiBbegDOVwBabfbbbcbcbk"},
{SCRIPT, "Hira Hiragana",
 "SHdDigdFPEvLbsbBddYMvb"},
{EXTENDED_SCRIPT, "Hira Hiragana",
 "SErdekbnqgbbecdDiciDmcCZTgcKwfkbBtcCOUrLbsbBddYMvb"},
{SCRIPT, "Hluw Anatolian_Hieroglyphs",
 "ESSeWl"},
{SCRIPT, "Hmng Pahawh_Hmong",
 "FHMeCskkbhbvft"},
{SCRIPT, "Hmnp Nyiakeng_Puachue_Hmong",
 "HAEaBtdockec"},
{SCRIPT, "Hung Old_Hungarian",
 "DXRsBznBzhg"},
{SCRIPT, "Ital Old_Italic",
 "DUCeBkjd"},
{SCRIPT, "Java Javanese",
 "CMEyDackec"},
{EXTENDED_SCRIPT, "Java Javanese",
 "CMEyDablec"},
{SCRIPT, "Kali Kayah_Li",
 "CMAaBubb"},
{EXTENDED_SCRIPT, "Kali Kayah_Li",
 "CMAaBw"},
{SCRIPT, "Kana Katakana",
 "SKvDmcdJgqIaBvbDkCZHekbBtCOUcebhbcbbLbdByboe"},
{EXTENDED_SCRIPT, "Kana Katakana",
 "SErdekbnqgbbecDnedDsJgqIaBvbDkCYWbcKwClCOUaebhbcbbLbdByboe"},
{SCRIPT, "Kawi",
 "EERwrbBpdBc"},
{SCRIPT, "Khar Kharoshthi",
 "DWTcebcfibdbBdcdekhj"},
{SCRIPT, "Khmr Khmer",
 "IXkDqckgkSsBg"},
{SCRIPT, "Khoj Khojki",
 "DZTwsbBv"},
{EXTENDED_SCRIPT, "Khoj Khojki",
 "EDikCHOikBOBmsbBv"},
{SCRIPT, "Kits Khitan_Small_Script",
 "FJIibKGxSc"},
{SCRIPT, "Knda Kannada",
 "ETcnbdbxbkbfcjbdbehcgcbeckbd"},
{EXTENDED_SCRIPT, "Knda Kannada",
 "DNtcrcBEonbdbxbkbfcjbdbehcgcbeckbdGAebbbhbxbbbCASxg"},
{SCRIPT, "Kthi Kaithi",
 "DZFcCpkb"},
{EXTENDED_SCRIPT, "Kthi Kaithi",
 "DOokCIDckBNMsCpkb"},
{SCRIPT, "Lana Tai_Tham",
 "JXgClbBdclgkgo"},
{SCRIPT, "Laoo Lao",
 "FMvcbbbfbybbbxcfbbbhbkce"},
{SCRIPT, "Latn Latin",
 "CnBagBaBvbpbfxbBfbRhBnfJXbBmgBxfefnbCsCnJwOfbnbqnFlcgbBbbrBpECtBgBULmDydCmfcbbbfyoBFkBrbjbeBED"
 "qhBOkBagBaDCfgbBqbjDDNpBfgg"},
{EXTENDED_SCRIPT, "Latn Latin",
 "CnBagBaBvbpbfxbBfbRhBnfEwnKrcBVecCXkbEOiBmgBxfefnbCsCnJwLrbCnbnbqnDfbCfcgbBbbrBpECtBgBUKeiBaDy"
 "dCmfcbbbfyoLqbTtBrbjbeBEDqhBOkBagBaDCfgbBqbjDDNpBfgg"},
{SCRIPT, "Lepc Lepcha",
 "KPsCedpdd"},
{SCRIPT, "Limb Limbu",
 "JMeBfbmemebdm"},
{EXTENDED_SCRIPT, "Limb Limbu",
 "DOnbFXqBfbmemebdm"},
{SCRIPT, "Lina Linear_A",
 "DVFsLzjwki"},
{EXTENDED_SCRIPT, "Lina Linear_A",
 "DTItBtBVgLzjwki"},
{SCRIPT, "Linb Linear_B",
 "DSYqmbBabtbcbpcoBiEt"},
{EXTENDED_SCRIPT, "Linb Linear_B",
 "DSYqmbBabtbcbpcoBiEtfdeBtdj"},
{SCRIPT, "Lisu",
 "CKKuBwBUMab"},
{SCRIPT, "Lyci Lycian",
 "DTXgBd"},
{SCRIPT, "Lydi Lydian",
 "DWKmBafb"},
{SCRIPT, "Mahj Mahajani",
 "DZNcBn"},
{EXTENDED_SCRIPT, "Mahj Mahajani",
 "DOmmCIDckBNUsBn"},
{SCRIPT, "Maka Makasar",
 "EEQqz"},
{SCRIPT, "Mand Mandaic",
 "DDgBccb"},
{EXTENDED_SCRIPT, "Mand Mandaic",
 "CJobTrBccb"},
{SCRIPT, "Mani Manichaean",
 "DXAmBnem"},
{EXTENDED_SCRIPT, "Mani Manichaean",
 "CJobDUQxBnem"},
{SCRIPT, "Marc Marchen",
 "EDSqBgcwbo"},
{SCRIPT, "Medf Medefaidrin",
 "FISeDn"},
{SCRIPT, "Mend Mende_Kikakui",
 "HCUyHpcq"},
{SCRIPT, "Merc Meroitic_Cursive",
 "DWPkyeucBu"},
{SCRIPT, "Mero Meroitic_Hieroglyphs",
 "DWOeBg"},
{SCRIPT, "Mlym Malayalam",
 "EYanbdbBzbdbgeqcBa"},
{EXTENDED_SCRIPT, "Mlym Malayalam",
 "DNtcrcBJmnbdbBzbdbgeqcBaFVebCATxd"},
{SCRIPT, "Modi",
 "EBHgCrlk"},
{EXTENDED_SCRIPT, "Modi",
 "CLSakBPOwCrlk"},
{SCRIPT, "Mong Mongolian",
 "JCiccbbugDlhBrDSCbn"},
{EXTENDED_SCRIPT, "Mong Mongolian",
 "JCiBagDlhBrCWabDPGan"},
{SCRIPT, "Mroo Mro",
 "FHEuBfbkec"},
{SCRIPT, "Mtei Meetei_Mayek",
 "CMSmxHtBuck"},
{SCRIPT, "Mult Multani",
 "DZYuhbbbebpbl"},
{EXTENDED_SCRIPT, "Mult Multani",
 "DYkkDWAahbbbebpbl"},
{SCRIPT, "Mymr Myanmar",
 "GBoGeCGAyBfDtBg"},
{EXTENDED_SCRIPT, "Mymr Myanmar",
 "GBoGeCFUcbGvBfDtBg"},
{SCRIPT, "Nagm Nag_Mundari",
 "HBPoBq"},
{SCRIPT, "Nand Nandinagari",
 "ECQyicBucl"},
{EXTENDED_SCRIPT, "Nand Nandinagari",
 "DOmcBImkGBhbibhbCASrgBQYsicBucl"},
{SCRIPT, "Narb Old_North_Arabian",
 "DWYaBg"},
{SCRIPT, "Nbat Nabataean",
 "DWEiBfij"},
{SCRIPT, "Newa",
 "EANoDobf"},
{SCRIPT, "Nkoo Nko",
 "CYiChcd"},
{EXTENDED_SCRIPT, "Nkoo Nko",
 "CHobobdbQaChcdDOWsc"},
{SCRIPT, "Nshu Nushu",
 "FJIfbYVmPg"},
{SCRIPT, "Ogam Ogham",
 "INoBd"},
{SCRIPT, "Olck Ol_Chiki",
 "KSuBw"},
{SCRIPT, "Orkh Old_Turkic",
 "DXMuCv"},
{SCRIPT, "Orya Oriya",
 "EEjdbicccwbhbcbfcjcccdhdecbfcs"},
{EXTENDED_SCRIPT, "Orya Oriya",
 "DNtcrcPvdbicccwbhbcbfcjcccdhdecbfcsGPebxb"},
{SCRIPT, "Osge Osage",
 "DUSuBkeBk"},
{SCRIPT, "Osma Osmanya",
 "DUQyBeck"},
{SCRIPT, "Ougr Old_Uyghur",
 "DYUqBa"},
{EXTENDED_SCRIPT, "Ougr Old_Uyghur",
 "CJobDUSvbBSfBa"},
{SCRIPT, "Palm Palmyrene",
 "DWDcBg"},
{SCRIPT, "Pauc Pau_Cin_Hau",
 "EDCaCf"},
{SCRIPT, "Perm Old_Permic",
 "DUFgBr"},
{EXTENDED_SCRIPT, "Perm Old_Permic",
 "BSlbDSMuBr"},
{SCRIPT, "Phag Phags_Pa",
 "CLSqCe"},
{EXTENDED_SCRIPT, "Phag Phags_Pa",
 "JCkcbbCCQcCe"},
{SCRIPT, "Phli Inscriptional_Pahlavi",
 "DXGqtfi"},
{SCRIPT, "Phlp Psalter_Pahlavi",
 "DXHwshemh"},
{EXTENDED_SCRIPT, "Phlp Psalter_Pahlavi",
 "CJobDUYhshemh"},
{SCRIPT, "Phnx Phoenician",
 "DWJgBcdb"},
{SCRIPT, "Plrd Miao",
 "FIZoCxeCfhr"},
{SCRIPT, "Prti Inscriptional_Parthian",
 "DXFkwci"},
{SCRIPT, "Rjng Rejang",
 "CMBwBklb"},
{SCRIPT, "Rohg Hanifi_Rohingya",
 "DXWqBoik"},
{EXTENDED_SCRIPT, "Rohg Hanifi_Rohingya",
 "CHobobdbBgbFrbDVHjBoik"},
{SCRIPT, "Runr Runic",
 "IOuCxdl"},
{SCRIPT, "Samr Samaritan",
 "DAuBucp"},
{SCRIPT, "Sarb Old_South_Arabian",
 "DWWuBg"},
{SCRIPT, "Saur Saurashtra",
 "CLVcCsim"},
{SCRIPT, "Sgnw SignWriting",
 "GWTkZcpfbp"},
{SCRIPT, "Shaw Shavian",
 "DUPcBw"},
{SCRIPT, "Shrd Sharada",
 "DZOyDs"},
{EXTENDED_SCRIPT, "Shrd Sharada",
 "DNtbHKfbbbcccbDOQpDs"},
{SCRIPT, "Sidd Siddham",
 "EBCiCccBm"},
{SCRIPT, "Sind Khudawadi",
 "EAAqChfk"},
{EXTENDED_SCRIPT, "Sind Khudawadi",
 "DOmcCIDmkBOIgChfk"},
{SCRIPT, "Sinh Sinhala",
 "FCzdbsdybjbbchdbegbbbigkcdDULgu"},
{EXTENDED_SCRIPT, "Sinh Sinhala",
 "DOmcBOldbsdybjbbchdbegbbbigkcdDULgu"},
{SCRIPT, "Sogd Sogdian",
 "DYSeBq"},
{EXTENDED_SCRIPT, "Sogd Sogdian",
 "CJobDWIpBq"},
{SCRIPT, "Sogo Old_Sogdian",
 "DYQiBo"},
{SCRIPT, "Sora Sora_Sompeng",
 "DZIezhk"},
{SCRIPT, "Soyo Soyombo",
 "ECXsDf"},
{SCRIPT, "Sund Sundanese",
 "KKuCmJwi"},
{SCRIPT, "Sylo Syloti_Nagri",
 "CLQeBt"},
{EXTENDED_SCRIPT, "Sylo Syloti_Nagri",
 "DOmcEykCHWiBt"},
{SCRIPT, "Syrc Syriac",
 "CQyobCicdKml"},
{EXTENDED_SCRIPT, "Syrc Syriac",
 "CHoboccbBgbklBabFnobCicdKmlIEfbbb"},
{SCRIPT, "Tagb Tagbanwa",
 "IWenbdbc"},
{EXTENDED_SCRIPT, "Tagb Tagbanwa",
 "IUncBpnbdbc"},
{SCRIPT, "Takr Takri",
 "EBMeCggk"},
{EXTENDED_SCRIPT, "Takr Takri",
 "DOmcCIDmkBPTuCggk"},
{SCRIPT, "Tale Tai_Le",
 "JPgBecf"},
{EXTENDED_SCRIPT, "Tale Tai_Le",
 "GEakDKwBecf"},
{SCRIPT, "Talu New_Tai_Lue",
 "JRcBseBagldc"},
{SCRIPT, "Taml Tamil",
 "EJicbgddbedcbbbcdcdddmefddbecbgbovEALhBynb"},
{EXTENDED_SCRIPT, "Taml Tamil",
 "DNtcrcUucbgddbedcbbbcdcdddmefddbecbgbovGKdbCBBkbBOEfbbbCdcETfBynb"},
{SCRIPT, "Tang Tangut",
 "FJIebBfJCaiBDoTsj"},
{SCRIPT, "Tavt Tai_Viet",
 "CMOuCpyf"},
{SCRIPT, "Telu Telugu",
 "EOenbdbxbqcjbdbehcbdcbceckhj"},
{EXTENDED_SCRIPT, "Telu Telugu",
 "DNtcrcZqnbdbxbqcjbdbehcbdcbceckhjGFabxb"},
{SCRIPT, "Tfng Tifinagh",
 "RCyCehcob"},
{SCRIPT, "Tglg Tagalog",
 "ISmwjb"},
{EXTENDED_SCRIPT, "Tglg Tagalog",
 "ISmwjbvc"},
{SCRIPT, "Thaa Thaana",
 "CVwBy"},
{EXTENDED_SCRIPT, "Thaa Thaana",
 "CHoboccbCmkKsByDPGqbkb"},
{SCRIPT, "Thai",
 "FHxCgfBc"},
{SCRIPT, "Tibt Tibetan",
 "FRsCubBkeBnbBkbpbhec"},
{SCRIPT, "Tirh Tirhuta",
 "EASmCuik"},
{EXTENDED_SCRIPT, "Tirh Tirhuta",
 "DNtcrcHKmbCASzkBPAcCuik"},
{SCRIPT, "Tnsa Tangsa",
 "FHGqDbbk"},
{SCRIPT, "Toto",
 "HATkBf"},
{SCRIPT, "Ugar Ugaritic",
 "DUHcBebb"},
{SCRIPT, "Vaii Vai",
 "CKMqLo"},
{SCRIPT, "Vith Vithkuqi",
 "DVAelbpbhbcblbpbhbc"},
{SCRIPT, "Wara Warang_Citi",
 "ECHcDfmb"},
{SCRIPT, "Wcho Wancho",
 "HAVgCgfb"},
{SCRIPT, "Xpeo Old_Persian",
 "DUIiBkeo"},
{SCRIPT, "Xsux Cuneiform",
 "EFBsBJmDyEhbflHo"},
{SCRIPT, "Yezi Yezidi",
 "DYLkBqbdcc"},
{EXTENDED_SCRIPT, "Yezi Yezidi",
 "CHobobdbCmkDWAgBqbdcc"},
{SCRIPT, "Yiii Yi",
 "CIPkBSvdCd"},
{EXTENDED_SCRIPT, "Yiii Yi",
 "SErcfkciIpbBQBcBSvdCdBIIcf"},
{SCRIPT, "Zanb Zanabazar_Square",
 "ECUqCu"},
{SCRIPT, "Zinh Inherited Qaai",
 "BDoEiKrcRklBabBCieGOxBfTtdbnbhebgbdcHqCmUecHmBhFTxeEdcCZUjqqoBLnbIsbGFabCTCuBucxUydrichBeeBTLH"
 "iJg"},
{EXTENDED_SCRIPT, "Zinh Inherited Qaai",
 "BDoCobcbBdCGmcGOxBfBDbCcbbbfUecHmBgDFSqqqoBLnbCZQoBucxUydrichBeeBTLHiJg"},
{SCRIPT, "Zyyy Common",
 "aCnBagBaBvbpbfxbBfbRhBnffcuEmbjbgbbbYnbgbobdbBgbGabTwbEzcBVtbPpeLebCGldCtcHvcbbBVhbnbhebgbdcbB"
 "DtmcDjbldlbprBhClBmbdcgbBbbrBpdeZnzlvBJsJwYecBgbEbTsDqPmmefbbbzpieeDncdbDmcFrqBgBkCiCmBfDdBvbD"
 "kGmJToCmBHSiBiDydGjkJkbGebPfbocBEZqcIakwBjbtbeFrbbBgBagBalkbBtcCmhbhkfJydeBtdjDcnBzBtIuBbCSHwe"
 "HBwEmCiJmkBncCkdrichBeeCjIfumumDjjzFfDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNccLgcByHThCqCyCj"
 "BBeBseDwmpcpbpbBlkGsCeBabcnBsejhcogFyBLwerdndEpeDrgmebpmeCeikgBoiBeccDaNcmocndjhBubhioejhjhFrb"
 "CdBlkBSUXbbBeDs"},
{EXTENDED_SCRIPT, "Zyyy Common",
 "aCnBagBaBvbpbfxbBfbRhBnffcuEmbjbgbbbYnbIhbTwbCAubPpeCRqdDLimcBhbCbbldlbprBhClBmbdcgbBbbrBpdeZn"
 "zlvBJsJwYecBgbEbTsCpbBaPmmebdbnbnbvbUjyBfbBxpmeGfkfDsBfbJToCmBHSqBaDydBLobocBFHskwvcmbtbeFrbbB"
 "gBagBagExhbhkfPmnBzBtCZTrEmCiJmkBncCkdrichBeeCjIfumumDjBbhFfDhbCtbccbcccebmbbbhbCnbecibhbBcbeb"
 "fbbdhbNccLgcByHThCqCyCjBBeBseDwmpcpbpbBlkGsCeBabcnBsejxgFyBLwerdndEpeDrgmebpmeCeikgBoiBeccDaNc"
 "mocndjhBubhioejhjhFrbCdBlkBSUXbbBeDs"},
{SCRIPT, "Zzzz Unknown",
 "BIecgehbbbubPhbBmcBycdbCdiBbeglKkbCicDxoChcBxcpbBccbblfBfbcgJcbicccwbhbbdecjccceibecbfczcdbgec"
 "cwbhbcbcbccbbfeccddbhebbhrkdbjbdbwbhbcbfckbdbdcbpecmhhbdbicccwbhbcbfcjcccdhdecbfcskcbgddbedcbb"
 "bcdcdddmefddbecbgbovfnbdbxbqcjbdbehcbdcbceckhwbdbxbkbfcjbdbehcgcbeckbdmnbdbBzbdbgeqcBabdbsdybj"
 "bbchdbegbbbigkcdmCgeBdBlcbbbfbybbbxcfbbbhbkceBgCubBkeBnbBkbpbnBlHqbbfbcOnbechbbbecBpbecBhbechb"
 "bbecpbCfbecCpcBgdBagDicgcZtdDlhwjyjumnbdbcmDqckgkgBagDlhBrfCskBfbmemebdBqcflBseBagldCkcCnbBdcl"
 "gkgocBfBxCzdBvbEmiCidpdCihBrcliBrfUocgcBmcgcibbbbbbbBfcCbbpbocgbtcdbjbDxbmcBbbndBhpBhpFkeZnzlv"
 "CRscBgbNlfBtbbfbcCehcoyjhbhbhbhbhbhbhbhbEwBiBabDlmIgBameCmbDicDzfBrbDqbDgmBvbBRIrdCdjNkuHciHvf"
 "cbbbfyChdkgCeiCsimgEmlBedDableBhbCdjockcDzyBckgcgcgjhbhbCieEwckgQNsmxeBxMNcOccEcBmhmffBabfbbbc"
 "bcbEvqRdcCchbBgBqgBzbtbeefbFfcbbHidgcgcgcddhbhkfcmbBabtbcbpcoBiEtfdeBtdDkbndbBvBuFaBddBxpBceBk"
 "jBefBrfBebBleoBqGcckgBkeBkeBoiCalmbpbhbcblbpbhbcCpLzjwkiygbBqbjCrgcbbBsbcdbcxbCuijBwtbcfBhdBbf"
 "bCmCeeucBybcfibdbBdcdekhjhCmBgBnemjCcdBdcBbfBahemhDcCvCdBznBzhBuikLiBfbBqbdccCxBriBqwBaBmBcuxj"
 "DaeBkjCqkbczhkgCbbsiBnjDsbulsbBvCkhbbbebpblgChfkgebicccwbhbcbfbkcccdcbgbfhchdfFjDobfBeCuikGkCc"
 "cBmBiCrlkgntCggkCcBbcpexHdCiDwDfmicbcibcbBebccmjkCsicBuclBbCuiDfnCvhkJmjbBtbokBddBgcwboCvhbcbB"
 "sdbbcbjikggbcbBlbcbghkLyzhrbBpdBcDibpBynBJnDyEhbflHoDXkDvnBQsFYgWlMUbVxhBfbkeDdbkgBecgkCskkbhb"
 "vftBAmDnDxCxeCfhrCmflcoJCaiBVqBqjNFrebhbcbLfpbBddcboeiPgDKuEdfndjhkciGYuBucxjEmCiJmkBncHmvCsEs"
 "umumDjjzFfDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNccLgcBBapfbpBQmBfggIfhbrchbcbffCkBhbEiBtdoc"
 "kecMiBfrCgfbRwBqBCohbebcbpbHpcqBpCyekecBEfCqCyCjHmebBbbcbbcbbkbebbbbgbebbbbbbdbcbbcbbbbbbbbbbc"
 "bbcebhbebebbbkbrfdbfbrCacKkBseDwmpcpbpbBlkGsCeBdnBsejhcogFyBLwerdndEpeDrgmebpmeCeikgBoiBeccDaN"
 "cmocndjhBubhioejhjhFrbCdBlkBNqCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFgBOMXlbBeDsEyJgLECu"},
{BINARY, "AHex ASCII_Hex_Digit",
 "BwkhgBag"},
{BINARY, "Alpha Alphabetic",
 "CnBagBaBvbkbebfxbBfbRqemofhbbbDibBqfbccebbgbbdbbbubDfbFjiGkbBmcbgBpBnobbbcbcbbiBbeeBdlfCebhoDy"
 "bieiedkdcbqBwnDxyBhjcebfycttzhlfybgrBqkmdhgCybqbdepntbicccwbhbbdediccccbbibecbfmckbedbgeccwbhb"
 "cbcbcefecccebhebbrgldbjbdbwbhbcbfdjbdbcdbpeveedbicccwbhbcbfdiccccjcecbfnbqcbgddbedcbbbcdcdddme"
 "fddbddbgbBonbdbxbqdibdbdicbdcbceBcebibdbxbkbfdibdbdicgcbendmnbdbBpcibdbdbbfehfwgbdbsdybjbbchig"
 "bbbiscnCgfhgbBzcbbbfbybbbtbdcfbbgboeBgbClibBketeqbBkCpCdbbcfqCmkecBmbbfbcBrbMvbechbbbecBpbecBh"
 "bechbbbecpbCfbecCpBlqqDicgdXwcrbBafCxdlhulvmumnbdbcmCactobebCpDlhBrfCskBfbmejxBecflBseBaCcBceC"
 "lcuBybxcldBxCabpbiBzBqcekBsbloCdwdkBkcjhBrcdBpebgbcdbfHkBnolKscgcBmcgcibbbbbbbBfcCbbhbbddbhdec"
 "genfdbhEmbnbqnDxbebckbbdfgbbbbbbeblceffebrBpBFhCaCRuIvgedcmBmbbfbcCehbqxjhbhbhbhbhbhbhbhbBgBvb"
 "SbdzjhfcfeDigdbDmbefBrbDqrBgBwqTsJToCmBGUfCpBucKjdqkcuBvfidEjBnjcDzcCmfcbbbfyubBhyCamCqbbBsgdb"
 "bdkBhfBjnBddBzbmpbqqkfbCdjosxdCrbbbbydcqcelgcgcgjhbhbBrbogEtvQNsmxeBxMNcOccEcBmhmffmbnbfbbbcbc"
 "bEeBhNzsCmcCcBomEmfbFfBkBagBalDldgcgcgcdBjmbBabtbcbpcoBiEtCrCbKhBddBxBvBgnBefBrfBecBkeibfBqGcs"
 "BkeBkeBoiCamlbpbhbcblbpbhbcCpLzjwkiygbBqbjCrgcbbBsbcdbcxkxjBfCntbckwkBaCsCegcCmebcfibdbBdBqBdd"
 "BdBjibBcBbCckwktnsEgCvCdBznBznBoNgBqbcdcDaBdkbiwBqsBuvBbxjCsBrfkCfjbnzxBzreiBjdbjCmbejckbbbBjs"
 "bBicbgeCkhbbbebpbkhCfxebicccwbhbcbfdiccccdbgbfhGaCobdbeudBeCoccbbHcCcchzgBiClbbdbChCccbCtBbcov"
 "hHdCfDzCmBficbcibcbBebcccceDpicBucgbbbcBbBzckrCufbsCvKdjbBtbhbbBxBecwboCvhbcbBsdbbcbdbbccygbcb"
 "BlbcbebbMpxjrbBpddEhbDbBJmDyEhrHoDXkDtpBPgrgFYvWlMUbVxhBfrDbrBesBwqeBfvftBAmCmEyCxeCfhrCmcbbmc"
 "oJCaiBVqBqjNFrebhbcbLfpbBddcboeiPgDKuEdfndjhkebIWfDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNccz"
 "bzbBfbzbBfbzbBfbzbBfbzbiCSyBfggIfhbrchbcbffCkBhbEiBtkhqbMjBesBsSqBcBDchbebcbpbHpChCqdbdbBUiebB"
 "bbcbbcbbkbebbbbgbebbbbbbdbcbbcbbbbbbbbbbcbbcebhbebebbbkbrfdbfbrYeBagBagBaFMkCLFcBgGDugIocINqoL"
 "BlEPjUwCFyHHzfGFg"},
{BINARY, "Bidi_C Bidi_Control",
 "CIebJVlcBafCde"},
{BINARY, "Bidi_M Bidi_Mirrored",
 "BocsbbbBcbbbBdbbbBtbpbFMseCUncDQqckcCccocGvbHkedgdbdcdebebbbbejfbbsfejcbbbicBfcefbjcctfcjfccey"
 "cqieuchcBPtoCwbcebcbdfefddoPnwcgboibhgdbefbccfebbdcckgccmtbecbbbcbbefcgdyclceebccceBrcibBofbbb"
 "dffdebdfbbJwbTvedcbcocckBriQlkciDACrgfcGgcsbbbBcbbbBdbbbbcbcDDPnbCfbCfbCfbCfb"},
{BINARY, "CI Case_Ignorable",
 "BnbgblbBjbbbCtbebbbebccTjHkecebjcbbJrhHzbfbBxBtbbbcbcbbBsblgklbbBjbkvqbDxibkbeBhbbbBeBbDnlCgle"
 "bcbyyBrdBsbhcgiBpCgCdbbbeiebdhkcnbpbCgbeeibucBabccCfbececcddbBecdblcCfbefbcebucwgbbCgbcbbeibhc"
 "lcBebCjbmbBybdbCdbbdfdbehclcBdbCgbcbgbfcucBccCfceeibucBdbCubhdbbDmbchljDubcjjbbhCvcBbbbbbbCdob"
 "fbcflbBkjbDyebgbccczcedqenbccgbpbDqbXkdBKkdBdcBecBecCmcbhibcldbfbBtfBzbCncBibEodecjbgdIlccbCgb"
 "bhbbbbcigkcbBnbiBfBxeBwbbfbbfbBojmcBgeccbdCebbcdbbdCgiccCmgDedbnbhebgbdcByClnbBiDxRdbbdldndndn"
 "cmfickbcbcfBxfbkbbnbqnBzBhEJrcEjdEvbpbDsBgBvbSbbBkedffbDpgDpdBQBubBWcgKkbDuebkbbBceDccoBiDabxd"
 "DzddcibdbebzcfbFvcBasnbBmizlBudBwbceccrbvcCogccccmbibBjblbBzbbdccfcbbBbbocfcbbDwfjdErbcbebBDZs"
 "bFrrWbqdbmqBibcbGnbhbgblbBjbbbBvbBtcCpbvdTtbIsbFtfBNpgbBqbjWkdbcfeBodebGjcWbeOxcDcdCslBxeEtbCc"
 "pBpbcckdBxecccbebkbBydBkfbiCkbmcCajkecbDrdcbbcgbcbGbbdivcCfcdbBlhdfHnicdbbxbDggbbecbcJeegcbcBb"
 "cDhicbbcEcbbbcgbbDxdcebfJzjbcJwcbbebFoeccebBgkBogceibjgcdBunbcPqhbgbbDewchbcbcEsgdbbcbhbbCucdb"
 "bbNjclcCaffbbbHYbrgpURqfChhjeBNvbClrCmcbcYGpebhbcEUgcbeGYuBucxUydjqchBeeFsdCYdCdeByibobwfbpCAi"
 "hbrchbcbffCkBhbGeoOebCjeTnfBMehEfiEBffBSXXpbBeDsEyJg"},
{BINARY, "Cased",
 "CnBagBaBvbkbebfxbBfbHnbeeIabBkhcBefDsbBqecccebbgbbdbbbubDfbFjiGkbBmjBpEFfBmbbfbcBrbeZwDicgDFuj"
 "hBrcdCmHkCmKscgcBmcgcibbbbbbbBfcCbbhbbddbhdecgenfdbhEmbnbqnDxbebckbbdfgbbbbbbebgebceffebrBgdcB"
 "FlCaCRuIvgedcmBmbbfbBTWcBusBeFcDydebChfcbbbfyfbdBFpBrbogDcBEAihmfBNtBagBaBTtDcDsBkeBkEmlbpbhbc"
 "blbpbhbcRjbcdbBqbjBUzBznBzEKzCmBGIqCmBMLkDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNcczbzbBfbzbB"
 "fbzbBfbzbBfbzbiCSykbuggKbCkDGkCqDAaBagBagBa"},
{BINARY, "CWCF Changes_When_Casefolded",
 "CnBaDmbkxbiBgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbcbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbcbbbcbdcebcbddcbcbbbbbcbbcbbcbdbbbcdbhcbcbcbbbbbb"
 "bbbbbbbbbbcbbbbbbbbbbbbbbbbbccbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhc"
 "bccbbebbbbbbbbJmbBqbbbdbibgbbdbbbcbrbjwbmddcbbbbbbbbbbbbbbbbbbbbbbbbbcccbbbccBzBwbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbcbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcBmB"
 "wbEFgBmbbfbBFegDFujhBrcdMibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfccbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjiigkii"
 "iiglbbbbbbbiiqBwcdcgfdcglemffdcgLlbdcgbBtqtbBFmBaCSuBwBwbbdcbbbbbbebbcbidbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbibbbebBTYjbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtbbbbbbbbbbbbbbbbbbbbbbbbbbbFfbbbbbbbbbbbbbdbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbkbbbbcbbbbbbbbebbbcbbbdbbbbbbbbbbbbbbbbbbbbfb"
 "fbbbbbbbbbbbbbbbebbgbfbbbBcbBIgDcBEAihmfBNtBaBUzBoFgBkGalbpbhbcCQcBzENlBgBGJwBgBULkBi"},
{BINARY, "CWCM Changes_When_Casemapped",
 "CnBagBaCgbkxbBfbCmbDgbnbococcbbeDpbsgBbbcbbbcdcbbbcbfcbbccbhbcbbcdgfbkcGkbBqeccddbbgbbdbbbubBv"
 "dBhbfbFdiGkbBmkBnEFgBmbbfbcBrcdZwDicgDFujhBrcdHdbdbqbEjGacbbEocgcBmcgcibbbbbbbBfcCbbhbbddbhdec"
 "genfdbhLlbdcgbBbbrBgdcBFlCaCRuEjbcbchDyhedcmBmbbfbBTWcBusBcFeocCkjpddcfbzbBbfceeBbcBHcbBcDcBEA"
 "ihmfBNtBagBaBTtDcDsBkeBkEmlbpbhbcblbpbhbcCOpBznBzEKzCmBGIqCmBUKeCq"},
{BINARY, "CWL Changes_When_Lowercased",
 "CnBaDxxbhBhbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbcbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbdcbbbcbdcebcbddcbcbbbbbcbbcbbcbdbbbcdbhcbcbcbbbbbbbbbb"
 "bbbbbbcbbbbbbbbbbbbbbbbbccbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhcbccb"
 "bebbbbbbbbLdbbbdbibgbbdbbbcbrbjBjbibbbbbbbbbbbbbbbbbbbbbbbfbcbbccBzBwbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbcbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcBmEHdBmbbfbBBuD"
 "iDGsBrcdMibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjiigkiiiiglbbbbbbbiiyiiii"
 "iiflflemflfLlbdcgbBtqtbBFmBaCSuBwBwbbdcbbbbbbebbcbidbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbibbbebBTYjbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbtbbbbbbbbbbbbbbbbbbbbbbbbbbbFfbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbkbbbbcbbbbbbbbebbbcbbbdbbbbbbbbbbbbbbbbbbbbfbfbbbbbbbbbbbbbbbebbgb"
 "fbbbBcbBHAhBaBUzBoFgBkGalbpbhbcCQcBzENlBgBGJwBgBULkBi"},
{BINARY, "CWKCF Changes_When_NFKC_Casefolded",
 "CnBaCrbhbbbcbbbcecdbdbxbiBgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbcbbbbbbdbbbbbb"
 "bcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbcbbbcbdcebcbddcbcbbbbbcbbcbbcbdbbbcdbhk"
 "bbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbcebdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "hcbccbbebbbbbbbbDtjBfgcfDncbdjbBgbbbbbbbdbdcehbbbcbrbjwbmibbbbbbbbbbbbbbbbbbbbbbbbbdbcbbbccBzB"
 "wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbb"
 "bbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbcBmBwbFsbDkeBChiEucbbDfbcbBidcbJtcBBxbExbBocBubCcbjbebebebmbjbbfhbrbjbebebebmbIwBmbb"
 "fbBubDucZngBKocDhfBRsjhBrcdEedblbsbBcnbBiBlCmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbfccbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbjiigkiiiiglbbbbbbbiibbbbbbbbbbbbbbcBwcdcocjdbeebddbeicdcibqbbfbmddgdcbcebbbidnbhtc"
 "BbbnlbDjebdblbccfcdbbbbbbbeblbgefgBwdbfbGgcbcJocLxFjBYnbDzdDxbLfBwBwbbdcbbbbbbebbcbgfbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbibbbe"
 "bEubLrbDfbmIgBqbCbbbdDsccbDrbBxDqdoDsBfbBoiBvbOuBRGybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbtbbbbbbbbbbbbbbbbbbbbbbbbbbbbcFcbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbibbbbcbbbbbbbbebbbcbbbdbbbbbbbbbbbbbbbbbbbbfbfbbbbbbbbbbbbbbbebbgbfbbbzeccBH"
 "iejbgDcBDGqKkcbbbckbbbbccdCqcEcBmhmffbbybfbbbcbcbEeBhNzsCmcCcBondBawvcmbtbeedbbbFfcbbHidgcgcgc"
 "ddhbhbjBNrBoFgBkGalbpbhbcSxfbBqbjBUzBzENlBgBGJwBgBDQmeHWchoiCmgWdDhbCtbccbcccebmbbbhbCnbecibhb"
 "BcbebfbbdhbNccLgcByDCqCkDGkBiBVyebBbbcbbcbbkbebbbbgbebbbbbbdbcbbcbbbbbbbbbbcbbcebhbebebbbkbrfd"
 "bfbrWilfBfbBgBadBjbEhdnBsejhcDQskDRLmUwBPCQsGBo"},
{BINARY, "CWT Changes_When_Titlecased",
 "DtBaCgbBpybibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbcbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbdcbbbcbdbfbcbdcdbcbbbbbcbebcbdbbbcbdbbbebbcbcbbbbbbbb"
 "bbbbbbbbbcbbbbbbbbbbbbbbbbbdbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbibcc"
 "bbebbbbbbbbgbcbbbcdcbbbcbfcbbccbhbcbbcdgfbkcGkbBrbbbdbddsbBbBjbcddbbbbbbbbbbbbbbbbbbbbbbbfbbcb"
 "cbCaBwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "cbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbBxBnFMegDFujJgbdbqbEkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhfb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj"
 "igkiiiigkiiiiociiiiiifbcgbddbciecciikdbcNebBhqebBGlBaCTqBwbbdcbbbbbbgbcbkbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbibbbebmBmbbfbBTW"
 "dbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtbbbbbbbbbbbbbbbbbbbbbbbbbbbFfbbbbbbbbbbbbbdbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbkbbbcbbbbbbbbbebebbccbbbbbbbbbbbbbbbb"
 "bbblbbbbbbbbbbbbbbbebbbgbfbbbBcbBHcbBcDcBEAihmfBOzBaBVhBoFgBkFzlbpbhbcCRbBzEMfBgBGJwBgBULmBi"},
{BINARY, "CWU Changes_When_Uppercased",
 "DtBaCgbBpybibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbcbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbdcbbbcbdbfbcbdcdbcbbbbbcbebcbdbbbcbdbbbfcbcbcbbbbbbbb"
 "bbbbbbbcbbbbbbbbbbbbbbbbbcbcbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbibccbb"
 "ebbbbbbbbgbcbbbcdcbbbcbfcbbccbhbcbbcdgfbkcGkbBrbbbdbddsbBbBjbcddbbbbbbbbbbbbbbbbbbbbbbbfbbcbcb"
 "CaBwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcb"
 "bbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbBxBnEHcBrcdBDggDFujJgbdbqbEkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbhfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbjigkiiiigkiiiiocCbbcebbbddbcebdecciikdbcebMzbBhqebBGlBaCTqBwbbdcbbbbbbgbcbkbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbibbbebmBmb"
 "bfbBTWdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtbbbbbbbbbbbbbbbbbbbbbbbbbbbFfbbbbbbbbbbbb"
 "bdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbkbbbcbbbbbbbbbebebbccbbbbbbbbbb"
 "bbbbbbbbblbbbbbbbbbbbbbbbebbbgbfbbbBcbBHcbBcDcBEAihmfBOzBaBVhBoFgBkFzlbpbhbcCRbBzEMfBgBGJwBgBU"
 "LmBi"},
{BINARY, "Dash",
 "BtbCAubBzbFKjbBNpbDBdgCjbBnbpbPabEOibcbBfcebBcbRebtbEhbCZWacBlbkbGnbFXvb"},
{BINARY, "DI Default_Ignorable_Code_Point",
 "GrbZxbBBobEGwcCKhcDhfDApfBafBxqGKybCZMpqJfbGebDbjCTLneHWxiBTKZlGBo"},
{BINARY, "Dep Deprecated",
 "MrbBYvbDKtbbbDCjcDIjgBAvcBZRYkb"},
{BINARY, "Dia Diacritic",
 "DqbbbCtbgbebccTjGdbifgrcebjcJtfIbbCdrbBbbbbcbbFeiecFececddCpBbDnlCglBicEwiBpkqBcCjbqbdeBcbCwbq"
 "bEgbqbEgbqbBvdCibqbhbEpbEgbqbEgbqbEfcqbEubEugbbEdbnfCxcBbbbbbbecCodbcCkbEibbcBocefzhbbkcBBddBK"
 "mcGxljbNjdMbicbBwpclEabpbBmjCccFicCmgDezebgbcdByClDlmBllRdbbdldndndncEXkdMfbTmgEbeDrbBSMkbmcbb"
 "BccDecoBiDydEfcHubBbsCfeBkbDrbmbBkbFtdCneBzbDwfjdEycBDZsbBDpqKkbbbBvbBtcCpbBDkbBTngbBqbjBFecVz"
 "gSbdCslBxeHkbBpbCucEqcCkbCybjdEacGwcDdbqbyhdfHxbdbEtcJrcEwbEocElbKjcJycebGabDfbsbDdbQfbJybbcDd"
 "bIPjpURqfChhBQurDccYGcebhbcLThBucxUyddgiichBeeFMwCkHmhOlbCjeCFwhEfdbd"},
{BINARY, "Emoji",
 "BjbgbfkEhbebLYrbmbIibwbDmgpcOdcmbGkbzledHrbIxckbjbCgebfjbcbcccbebcbbccbdbdcidfbbbfmlccbbcbbsbc"
 "csgbbbcdcfbcceclcfccbfcbbbcucfgbecbebcbcgbbcbbbbbgbdbgbkcpbcbebbbedbblcBwdjbobobOicRvdtcBzbebB"
 "VubmbXdbbbGMRqbHubGecmcobckCxBabcxbubcjvcGsBicEiccbdcDfcdbKdbCllgbyhccimbcecbecnccbicjbfdmdidc"
 "bbbebgbdbgDiBwCsficdekdbbcdbckItmebKxBvbkbHdEindjhBubhioejhj"},
{BINARY, "EComp Emoji_Component",
 "BjbgbfkMBjbIfbDFTrbDOIwBaTnfCEaeBSVUqDs"},
{BINARY, "EMod Emoji_Modifier",
 "HHIxf"},
{BINARY, "EBase Emoji_Modifier_Base",
 "OLhbIlbqeGSJvbCidcbcdEncclvtdbedbdhbbbybHtcebvbecGsddfDfbqdjblbWdbcbiigbjkcdCebCjcbcbbrdbnIvdB"
 "qj"},
{BINARY, "EPres Emoji_Presentation",
 "NHqcHxedbcbUbcvcBymBrbtbnbicrcfcibfbvbhcbbebcbhbecBcbBjbbbedbbCjdybobBHbcBzbebGPLebHubHibckCxB"
 "abbybubcfbdvcGsBhmjbCsbwmBrefmrdbdCtbbbHfcClnebysbBacnbDiDhBwCsgbddcdeelchjItmebKxBvbkbHdEindj"
 "hBubhioejhj"},
{BINARY, "ExtPict Extended_Pictographic",
 "GnbebLYrbmbIibwbDmgpcOdcmbDrbCsbzledHrbIxckbjbCgebgbmbEkkEoclbbbbgbdbgbkcpbcbebbbedbblfBtdjbob"
 "obOicRvdtcBzbebBVubmbXdbbbGMRmJwndBfbCigmcobcksCfBbpkbubcjbejQsfMgiKgBwEyEmmDhBrmeCeikgBoiBeDe"
 "mBvbkbQzJwBNi"},
{BINARY, "Ext Extender",
 "HbbUqcBHubQzbBHabBCybExbDNfbCebXnbPibCqbHKjbBrfDzcDpdBQBubCGsbBLabwbFhbEebvcBFZvbDBkcEMsbXsdBV"
 "jbBEOfcBTkcbbBQYacDBad"},
{BINARY, "Gr_Base Grapheme_Base",
 "BgDrBhnbWwEiicgehbbbubIqhGkbBmcBycdBubbbcbcbjBbegrklbbBuvqbDxibgccbeBgcbbBeBdDllboBrjhdyebjbdb"
 "hpbzfbblfBfrBqCfCdbbbeiebdhkcBdbcbicccwbhbbdedbbcgcccbbncbdeyfbbgeccwbhbcbcbcedyebbhkcdbbmbbjb"
 "dbwbhbcbfdeibbcdbpcemhbicbicccwbhbcbfdbcbgcccpcbdeslbbgddbedcbbbcdcdddmfbbcddbddbvvgdbibdbxbqd"
 "bdetdcbccekhkblbdbxbkbfdcbcbcccbcrcbcekbdolbdbBpcbbcfdbdbcedbkeBaccbsdybjbbchjcghhkcdmBwbcliin"
 "BlcbbbfbybbbkbcjbcfbbjkceBgycBbbbbbbobBksbfbcfBxibgbnBlBtebgbccczcedqenbccgbpbBobbfbcOnbechbbb"
 "ecBpbecBhbechbbbecpbCfbecCpfBddBagDicgcZtdDlhsdbjtcdjsonbdpCacbhibcljdkgkglfkgDlhfcBibbfCskBfe"
 "ecdecbghbdBqcflBseBagldCfccdCebbjbbcignkgkgoDiBwhbbfbkdBbjldBgeccbdCebbcdbbdciBwicfpdCihBrcllb"
 "nbhebgbdcbfHkCmKscgcBmcgcibbbbbbbBfcCbbpbocgbtcdbjblfyhBxqccBbbndBhClFkeZnzlvCRscBgbNgdcfBtbbf"
 "bcCehcpxjhbhbhbhbhbhbhbhBhDqBiBabDlmIgBameBqgqbDieDxfBrbDqbDgmBvbBRIrdCdjNkuBvebkBgcDccgiHvfcb"
 "bbfyqbdbebzcfekgCeiCqkmynbBmizlclBegBwbceccqblehbzbBpgcccldbibbckcBgbBzbbdccfcbbbyrcilgcgcgjhb"
 "hbCieEnbcbedkgQNsmxeBxMNcOccEcBmhmffbbybfbbbcbcbEvqRdcCchbBgqqkwBjbtbeefbFfeGbcBfdgcgcgcddhbhn"
 "ccmbBabtbcbpcoBiEtfdeBtdDkbndbBvBtFbBddBxqBbeBkjBefBmkBebBleoBqGcckgBkeBkeBoiCalmbpbhbcblbpbhb"
 "cCpLzjwkiygbBqbjCrgcbbBsbcdbcxbCuijBwtbcfBhdBbfbCmCeeucBvpebdbBdkjhjhCmBgBlgmjCcdBdcBbfBahemhD"
 "cCvCdBznBzhBqmkLiBfbBqdbccDaBoiwljwseeBmBcuxjbbCcpheBebccbmBxecccbeozhkjBkfbjsiBjbdlCajkecbqbu"
 "lsbBcdcbbcgbcClhbbbebpblgBvbdnkicbicccwbhbcbfdbbbbecccdcbmhGaCeicdbbvbbbdBeBwbcgbbcbbcbceikGkB"
 "vbcgecbcBbBkBzicbbcelkgntBrbbbcgbbcgkCcBbfcebjxHdBvjbcbDwDfmicbcibcbybfbcebbebdjkCsicBqiebeBbb"
 "kBogceijbgcdBunbcjnCvhkJmjbBmobbgkBddBgzbhbcbCxhbcbBmvbjkggbcbBlecbbbbhkLytcejpbBkicbbbxDibpBy"
 "nBJnDyEhbflHoDXkDvnBPgrgFYvWlMUbVxhBfbkeDdbkgBehbkBwhpkkbhbvftBAmDnDxCxfCelnCmemcoJCaiBVqBqjNF"
 "rebhbcbLfpbBddcboeiPgDKuEdfndjhkcbcbHCaEmCiJmkBncCibbdevchBeeCjvCodbEsumumDjjzFfDhbCtbccbccceb"
 "mbbbhbCnbecibhbBcbebfbbdhbNccLgcVqCdeByibobhBRwBfggKbCkFqBtkhckecMiBesBsekfbRwBcekBCohbebcbpbH"
 "pcjBwCqhbekecBEfCqCyCjHmebBbbcbbcbbkbebbbbgbebbbbbbdbcbbcbbbbbbbbbbcbbcebhbebebbbkbrfdbfbrCacK"
 "kBseDwmpcpbpbBlkGsCeBdnBsejhcogFyBLwerdndEpeDrgmebpmeCeikgBoiBeccDaNcmocndjhBubhioejhjhFrbCdBl"
 "kBNqCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFg"},
{BINARY, "Gr_Ext Grapheme_Extend",
 "BDoEiKphKdBtbbbcbcbbCulBwvqbDxhcgccbeBjbBeBbDnlCgjjbyebjbdbfBrdCiiBqybBgCdbbbeiebdhkcBdbCgbbbc"
 "eibjbkcBabccCfbececcddbBecdblcCfbefbcebucwgbbCgbbcbeibhdkcBebChbbbmbjbBobdbCdbbdfdbehclcBdbCgb"
 "cbcbdbfchclcBccCfcbbceibjbkcBdbCubebcdbbibDdbchmiDubcjlhCvcBbbbbbbCdobfbcflbBkjbDyebgbccczcedq"
 "enbccgbpbBBbdBKkdBdcBecBecCmcbhibcljbBtdbbEncBibEodecjbgdIlccbCgbbhbbbbcigkcbBwBfBxeBwhbbfbBoj"
 "mcBgeccbdCebbcdbbdCgiccFwdbnbhebgbdcHqCmUebHnBhEOcdFlbDsBgVigEbcBSQeebkBgcDccKmbdbebzcfbFvcBas"
 "nbBmizlBudBwbceccBnbCpgccccmbibBvbBzbbdccfcbbBqcibJebcbebBDZsbBCjqqqOccXhbIsbFtfCMgdbcfeBodebG"
 "jcWbeOxcDcdCslBxeEtbCcpBpbcckdBxecchbCjdBkfbiCkbmcCajkecbDrdcbbcgbcbGbbdivcCfcbbbbwbohdfHnicdb"
 "bxbDdbcgbbcbbcbcJbbcegcbcBbcDhicbbcEcbbbcgbbDxdcebfJzjbcJlbkcbbebFoeccebBgkBogceibjgcdBunbcPqh"
 "bgbbDewchbcbcEsgdbbcbhbbCucdbbbNjclcCaffbbbHYrbgpURqfChhBOibCleDdbBDBkcGYzBucxUwbbdefiichBeeFs"
 "dCYdCdeByibobwfbpCAihbrchbcbfDwbGehOlbCjeToeBMehEfhBTCAfDsEyJg"},
{BINARY, "Hex Hex_Digit",
 "BwkhgBagDSLlkhgBag"},
{BINARY, "IDSB IDS_Binary_Operator",
 "SEacci"},
{BINARY, "IDST IDS_Trinary_Operator",
 "SEcc"},
{BINARY, "IDC ID_Continue",
 "BwkhBaebbBaBvbkbbbcbfxbBfbRqemofhbbbrEnbccebbgfbbbubDfbFjbfcGkbBmcbgBpiBtbbbcbcbbiBbeeBdlfCweD"
 "ybickbtcbqChcDxoCcebcbcBusBcelfybgjCwbEzckbtbicccwbhbbdecjccceibecbfcmkbbbcdbgeccwbhbcbcbccbbf"
 "eccddbhebbhqldbjbdbwbhbcbfckbdbdcbpeckjhbdbicccwbhbcbfcjcccdhdecbfckbbqcbgddbedcbbbcdcdddmefdd"
 "becbgbokqnbdbxbqcjbdbehcbdcbceckqebibdbxbkbfcjbdbehcgcbeckbdmnbdbBzbdbffehfckkgbdbsdybjbbchdbe"
 "gbbbigkccnCgfpbkBncbbbfbybbbxcfbbbhbkceBgbxcgklbbbbbekbBkeubsbBkjbCfCwgDacBmbbfbcBrbMvbechbbbe"
 "cBpbecBhbechbbbecpbCfbecCpcdjjoqqDicgdXwcrbBafCxdlhwjwlumnbdbcmDgdbecckBhdblgDlhBrfCskBfbmemkB"
 "ocflBseBaglBlBceClbBdclgknbiobqBxCzdkrjmEmmCeikdBxcjhBrcdqdbBnfUocgcBmcgcibbbbbbbBfcCbbhbbddbh"
 "decgenfdbhCoctbBcbnbqnBznebdmrbebckbbcggbbbbbbqceffebrBpDZbIvgjmBmbbfbcCehbpyjhbhbhbhbhbhbhbhb"
 "BgTxdzpbfcfeDichbDmbefBrbDqrBgBwqTsJToCmBGUfCpBucKjdBcuBwekbElBljcDzcCmfcbbbfyCcebtCamCskkgydb"
 "bBxcBkmBddCnolgBfbCdjockgxdCvydcqcfkgcgcgjhbhbBrbogEtbcckgQNsmxeBxMNcOccEcBmhmffmbnbfbbbcbcbEe"
 "BhNzsCmcCcBomeqqqdcydBgfbFftkhBaebbBalDldgcgcgcdBjmbBabtbcbpcoBiEtCrCbFgbFaBddBxpbBfBgnBefBrfB"
 "ecBkeibfBqGcckgBkeBkeBoiCamlbpbhbcblbpbhbcCpLzjwkiygbBqbjCrgcbbBsbcdbcxkxjBfCntbckwkBaCsCegcCm"
 "ebcfibdbBdcdebBgBddBdBjibBezCckwktnsEgCvCdBznBznBoikMoBqbcdcCxBgkbiBhBfwBqvBbxjCtBfqjCihbnzhkg"
 "CbbkeeiBkcbjCreebnbbBjsbBlgeCkhbbbebpbkhChfkgebicccwbhbcbfbkcccdcbgbfhchdfFjCxfkeeBeCsbbikGkCc"
 "cjxgBiCndblkBmCfhkCcBbcpekghHdChDxCwvicbcibcbBebccjmkCsicBucibcBbClibiCwdbsCvKdjbBtbjpkyBecwbo"
 "CvhbcbBsdbbcbjikggbcbBlbcbghkLyxjrbBpdfnkDibDbBJmDyEhrHoDXkDtpBPgqwFYgWlMUbVxhBfbkgDbbkgBecflC"
 "djemkjvftBAmCmEyCxeCfhrCmcbclcoJCaiBVqBqjNFrebhbcbLfpbBddcboeiPgDKuEdfndjhkdcGYzBucxUwfdgiichB"
 "eeFsdRbDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNcczbzbBfbzbBfbzbBfbzbBfbzbicByTsCdeByibobwfbpB"
 "QmBfggIfhbrchbcbffCkBhbEiBtdockebMjBfrCgScBqBCohbebcbpbHplhBpCyekBTuebBbbcbbcbbkbebbbbgbebbbbb"
 "bdbcbbcbbbbbbbbbbcbbcebhbebebbbkbrfdbfbrFAakBNqCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFgBONHgJg"},
{BINARY, "IDS ID_Start",
 "CnBagBaBvbkbebfxbBfbRqemofhbbbEzfbccebbgbbdbbbubDfbFjiGkbBmcbgBpCtBbeeBtBrBjcbDvbbpchckdcbqbbB"
 "eBdDllbyBhjcebfwebjbdbxzhlfybgrBqCgCcdbsbhkpqeicccwbhbbdedbqbncbdockbigeccwbhbcbcbcBfebbtdqjbd"
 "bwbhbcbfdbsbpcxblicccwbhbcbfdbBecbdpbrbbgddbedcbbbcdcdddmwbCaibdbxbqdbBadcbccBebeibdbxbkbfdbBf"
 "cbcpcrjbdbBpcbqbfdidygfsdybjbbchCgBwbcmhCgcbbbfbybbbkbcjbcfbbveBgbClibBkBbfElBrubqgeedbdchdenm"
 "brBmbbfbcBrbMvbechbbbecBpbecBhbechbbbecpbCfbecCpBlqqDicgdXwcrbBafCxdlhsntosonbdpCaBjbebCpDlhBp"
 "bbfCskBfBxBecflBseBaCcxjCbDebDpBvriCcBenckBsBaBkBpdkBkcjhBrcdBpebgbcdbfHkCmKscgcBmcgcibbbbbbbB"
 "fcCbbhbbddbhdecgenfdbhEmbnbqnDxbebckbbcggbbbbbbqceffebrBpDZbIvgedcmBmbbfbcCehbqxjhbhbhbhbhbhbh"
 "bhVedzjhfcfeDiefbDmbefBrbDqrBgBwqTsJToCmBGUfCpBucKjdqkcuBvqBfcDcBnjcDzcCmfcbbbfyqbdbebxBdCaoBy"
 "CkgdbbclBckxzBdhBvBcbqfbkkfbBpxdbiuxdbdBybbdccfcbbbydclhdmgcgcgjhbhbBrbogElBdQNsmxeBxMNcOccEcB"
 "mhmffbbkbnbfbbbcbcbEeBhNzsCmcCcBomEmfbFfBkBagBalDldgcgcgcdBjmbBabtbcbpcoBiEtCrCbKhBddBxBvBgnBe"
 "fBmkBecBkeibfBqGcsBkeBkeBoiCamlbpbhbcblbpbhbcCpLzjwkiygbBqbjCrgcbbBsbcdbcxkxjBfCntbckwkBaCsCeg"
 "cCmbpebdbBdBqBddBdBjibBcBbCckwktnsEgCvCdBznBznBkNkBqgcDaBdkbiwBqsBuvBbxmCbCfccbnBtBgzBaBkBdbcb"
 "iBjdbmBwoevbbbBjsbztcClhbbbebpbkhBvBmicccwbhbcbfdbsbmfGcCbseudBeBwucbbHcBvBpeBkBwubChBrnbCtBbB"
 "lhHdBsEmCmBficbcibcbypbbbDqicBnqbbbBcbkBohbvblButbsCvKdjbBlrbBxBeEihbcbBmvbzgbcbBgobMptpbbnbBi"
 "EubDbBJmDyEhrHoDXkDtpBPgrgFYvWlMUbVxhBfrDbrBesBwqeBfvftBAmCmEyCxfbConCmcbbBcJCaiBVqBqjNFrebhbc"
 "bLfpbBddcboeiPgDKuEdfndjhkIWkDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNcczbzbBfbzbBfbzbBfbzbBfb"
 "zbiCSyBfggKbCkFqBtkhqbMjBesBsSqBcBDchbebcbpbHpChCqhbBUiebBbbcbbcbbkbebbbbgbebbbbbbdbcbbcbbbbbb"
 "bbbbcbbcebhbebebbbkbrfdbfbrGOaCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFg"},
{BINARY, "Ideo Ideographic",
 "SEwczjodBLdJToCmBFBkBHSiOccEcBSIkbBbJCaiBVqBqjNUlPgBDEiCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFg"},
{BINARY, "Join_C Join_Control",
 "MDoc"},
{BINARY, "LOE Logical_Order_Exception",
 "FKifEtfEDsdcbCCXmccbbc"},
{BINARY, "Lower Lowercase",
 "DtBaBvbkbebBkybibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbcbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbdcbbbcbdcebcbddcbcbbbbbcbbcbbcbdbbbcccdgbcbcbbbbb"
 "bbbbbbbbbbbcbbbbbbbbbbbbbbbbbccbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbh"
 "cbccbbebbbbbbbbCrbBkhcBefDsbBrbbbdbcesbBbBjbcddbbbbbbbbbbbbbbbbbbbbbbbfbbcbccBzBwbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbcbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbBwB"
 "pEHbBrbeBDggDFujEpHkCnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjigkiiiigkiiii"
 "ociiiiiifbcgbddbciecciikdbcErbnbqnEfbdcdbBbbebebccieebBhqebBGlBaCTqBwbbdcbbbbbbebbcbidbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbchbb"
 "bebmBmbbfbBTWdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtbbbbbbbbbbbbbbbbbbbbbbbbbbdFdbbbbb"
 "bbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbkbbbbcbbbbbbbbbebbbcbbdbb"
 "bbbbbbbbbbbbbbbbbbfbfbbbbbbbbbbbbbbbebbbgbbbbbbbbbydbbbdBFpBrbogDcBEAihmfBOzBaBVhBoFgBkFzlbpbh"
 "bcRjbcdbBqbjBXlBzEMfBgBGJwBgBMMkBaBahbsBaBaBaebbbhblBaBaBaBaBaBaBaBaBaBaBaBaBaBaBaBaBaBcBczbgB"
 "azbgBazbgBazbgBazbgbbCSykbuggKbCkDHsBi"},
{BINARY, "Math",
 "BrbqdBfbBdbbbBtbebBlbBfbBCadcbBaccdUhdJWnbBbdlbdbnboevflfCnnebdcefsbebckbbcggbdcccbdbgdobbCqyb"
 "gbceceBgbbgcoKiieucDmbBeBbbbyblhRdcmkegecccdfobbbcglifcCfbbbBdejdMyCmJwTsBwvcgDASqbBFrgbbGgbqd"
 "BdbbbBdbbbFbbgeDCIdDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNccLgcByIIqebBbbcbbcbbkbebbbbgbebbb"
 "bbbdbcbbcbbbbbbbbbbcbbcebhbebebbbkbrfdbfbrCac"},
{BINARY, "NChar Noncharacter_Code_Point",
 "DSDcBgUgcDSYocDSYocDSYocDSYocDSYocDSYocDSYocDSYocDSYocDSYocDSYocDSYocDSYocDSYocDSYocDSYoc"},
{BINARY, "Pat_Syn Pattern_Syntax",
 "BhpkhBaebbBaeBihbbbcbbbcebebdbxbBfbLUeyipctbkLtBBsGeYgBeBRoTsEyOvdezpbCZQzcKbc"},
{BINARY, "Pat_WS Pattern_White_Space",
 "jfsbDwbLYmcyc"},
{BINARY, "QMark Quotation_Mark",
 "BibebFbbpbLWuizcFIdbRpendDABpeHhbebDmc"},
{BINARY, "Radical",
 "RPwBabDlmIg"},
{BINARY, "RI Regional_Indicator",
 "HGOkBa"},
{BINARY, "STerm Sentence_Terminal",
 "BhbmbqbCAbbFrdGybBrdJmbCjbbbdcLhcCPwcBEkbecBDtbHqcHwbfbMccNqeGscccBdcHgcCncBKucjdFGubnbwcQnbBS"
 "HwbKkcItbdbOscDicDrbFwcFrdFocJpbBFFibdcGnbmbqbCnbEDwcBXdfBseHhcEneExdEzcgbqcDkcbcEebQbcOjcfpEb"
 "cJpdTxbbbJrcDjcQecBAqcCwcBCMbcFdbCnclbBGtbBDOgbLImb"},
{BINARY, "SD Soft_Dotted",
 "EbcHobKvbBebCabubMibDubbbJMnbBzbnbdbFcbGbbQfbIgcEGgbGELhcBycBycBycBycBycBycBycBycBycBycBycBycD"
 "FybLtcBab"},
{BINARY, "Term Terminal_Punctuation",
 "BhbkbbblcdbBFybibTtbCfbCubobbdGybBrlbbJbcCcpBfbKbcBWucGqbegLzcBEjiBDtbEudCtcGbddbBneccMccNqeGs"
 "cbdBdcHgfCkcBKucjdFGubnbebkbbcdcQmcBSHvcKjdItfOscDicDrbFvdFrdExbqcJpbBFFgdbeGnbkbbblcdbCnbcbBP"
 "qbBwbBSobHrbLycFwgCqgDleBKqfBseHhhEieExdEzcgbqcDkfEebQbdmcNuedpEbcJpdTxbbbJrcDjcecPydBtbYvcCwc"
 "BYxfBAMzcFdbCndkbBGscBDOgbLIle"},
{BINARY, "UIdeo Unified_Ideograph",
 "TSaJToCmBFBkBICscbbbckbbbbccdDVEcCLFcBgGDugIocINqoLBlHQdHHzfGFg"},
{BINARY, "Upper Uppercase",
 "CnBaDxxbhBhbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbcbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbdcbbbcbdcebcbddcbcbbbbbcbbcbbcbdbbbcdbhbcbcbcbbbbbbbbb"
 "bbbbbbcbbbbbbbbbbbbbbbbbcbcbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhcbccb"
 "bebbbbbbbbLdbbbdbibgbbdbbbcbrbjBjbcddbbbbbbbbbbbbbbbbbbbbbbbfbcbbccBzBwbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbcbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcBmEHdBmbbfbBB"
 "uDiDGsBrcdMibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjiigkiiiiglbbbbbbbiiCue"
 "mememfleKcbebddcdcbdfgbbbbbbecekcfbBaqtbBFmBaCSuBwBwbbdcbbbbbbebbcbidbbbbbbbbbbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbibbbebBTYjbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtbbbbbbbbbbbbbbbbbbbbbbbbbbbFfbbbbbbbbbbbbbdbbbbbbbbbbbbbbbb"
 "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbkbbbbcbbbbbbbbebbbcbbbdbbbbbbbbbbbbbbbbbbbbfbfbbb"
 "bbbbbbbbbbbbebbgbfbbbBcbBHAhBaBUzBoFgBkGalbpbhbcCQcBzENlBgBGJwBgBMMqBaBaBaBaBaBabbccbcccebiBaB"
 "aBacbecibhBbcbebfbbdhBbBaBaBaBaBaBaBaBaBaBaBaBezBhzBhzBhzBhzBhbGNlBiDBiBagBagBa"},
{BINARY, "VS Variation_Selector",
 "JCtdbbDJCaqBWNKyJg"},
{BINARY, "WSpace White_Space space",
 "jfsbDwbBabIHjbDPnlBdcfbBvbFXwb"},
{BINARY, "XIDC XID_Continue",
 "BwkhBaebbBaBvbkbbbcbfxbBfbRqemofhbbbrEnbcddbbgfbbbubDfbFjbfcGkbBmcbgBpiBtbbbcbcbbiBbeeBdlfCweD"
 "ybickbtcbqChcDxoCcebcbcBusBcelfybgjCwbEzckbtbicccwbhbbdecjccceibecbfcmkbbbcdbgeccwbhbcbcbccbbf"
 "eccddbhebbhqldbjbdbwbhbcbfckbdbdcbpeckjhbdbicccwbhbcbfcjcccdhdecbfckbbqcbgddbedcbbbcdcdddmefdd"
 "becbgbokqnbdbxbqcjbdbehcbdcbceckqebibdbxbkbfcjbdbehcgcbeckbdmnbdbBzbdbffehfckkgbdbsdybjbbchdbe"
 "gbbbigkccnCgfpbkBncbbbfbybbbxcfbbbhbkceBgbxcgklbbbbbekbBkeubsbBkjbCfCwgDacBmbbfbcBrbMvbechbbbe"
 "cBpbecBhbechbbbecpbCfbecCpcdjjoqqDicgdXwcrbBafCxdlhwjwlumnbdbcmDgdbecckBhdblgDlhBrfCskBfbmemkB"
 "ocflBseBaglBlBceClbBdclgknbiobqBxCzdkrjmEmmCeikdBxcjhBrcdqdbBnfUocgcBmcgcibbbbbbbBfcCbbhbbddbh"
 "decgenfdbhCoctbBcbnbqnBznebdmrbebckbbcggbbbbbbqceffebrBpDZbIvgjmBmbbfbcCehbpyjhbhbhbhbhbhbhbhb"
 "BgTxdzpbfcfeDicccdbDmbefBrbDqrBgBwqTsJToCmBGUfCpBucKjdBcuBwekbElBljcDzcCmfcbbbfyCcebtCamCskkgy"
 "dbbBxcBkmBddCnolgBfbCdjockgxdCvydcqcfkgcgcgjhbhbBrbogEtbcckgQNsmxeBxMNcOccEcBmhmffmbnbfbbbcbcb"
 "EeBhFjgIksCmcCcBokgqqqdcydBhbbbdbbbbbbbbEwtkhBaebbBalDldgcgcgcdBjmbBabtbcbpcoBiEtCrCbFgbFaBddB"
 "xpbBfBgnBefBrfBecBkeibfBqGcckgBkeBkeBoiCamlbpbhbcblbpbhbcCpLzjwkiygbBqbjCrgcbbBsbcdbcxkxjBfCnt"
 "bckwkBaCsCegcCmebcfibdbBdcdebBgBddBdBjibBezCckwktnsEgCvCdBznBznBoikMoBqbcdcCxBgkbiBhBfwBqvBbxj"
 "CtBfqjCihbnzhkgCbbkeeiBkcbjCreebnbbBjsbBlgeCkhbbbebpbkhChfkgebicccwbhbcbfbkcccdcbgbfhchdfFjCxf"
 "keeBeCsbbikGkCccjxgBiCndblkBmCfhkCcBbcpekghHdChDxCwvicbcibcbBebccjmkCsicBucibcBbClibiCwdbsCvKd"
 "jbBtbjpkyBecwboCvhbcbBsdbbcbjikggbcbBlbcbghkLyxjrbBpdfnkDibDbBJmDyEhrHoDXkDtpBPgqwFYgWlMUbVxhB"
 "fbkgDbbkgBecflCdjemkjvftBAmCmEyCxeCfhrCmcbclcoJCaiBVqBqjNFrebhbcbLfpbBddcboeiPgDKuEdfndjhkdcGY"
 "zBucxUwfdgiichBeeFsdRbDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNcczbzbBfbzbBfbzbBfbzbBfbzbicByT"
 "sCdeByibobwfbpBQmBfggIfhbrchbcbffCkBhbEiBtdockebMjBfrCgScBqBCohbebcbpbHplhBpCyekBTuebBbbcbbcbb"
 "kbebbbbgbebbbbbbdbcbbcbbbbbbbbbbcbbcebhbebebbbkbrfdbfbrFAakBNqCLFcBgGDugIocINqoLBlEPjUwCFyHHzf"
 "GFgBONHgJg"},
{BINARY, "XIDS XID_Start",
 "CnBagBaBvbkbebfxbBfbRqemofhbbbEzfbcddbbgbbdbbbubDfbFjiGkbBmcbgBpCtBbeeBtBrBjcbDvbbpchckdcbqbbB"
 "eBdDllbyBhjcebfwebjbdbxzhlfybgrBqCgCcdbsbhkpqeicccwbhbbdedbqbncbdockbigeccwbhbcbcbcBfebbtdqjbd"
 "bwbhbcbfdbsbpcxblicccwbhbcbfdbBecbdpbrbbgddbedcbbbcdcdddmwbCaibdbxbqdbBadcbccBebeibdbxbkbfdbBf"
 "cbcpcrjbdbBpcbqbfdidygfsdybjbbchCgBwbbnhCgcbbbfbybbbkbbkbcfbbveBgbClibBkBbfElBrubqgeedbdchdenm"
 "brBmbbfbcBrbMvbechbbbecBpbecBhbechbbbecpbCfbecCpBlqqDicgdXwcrbBafCxdlhsntosonbdpCaBjbebCpDlhBp"
 "bbfCskBfBxBecflBseBaCcxjCbDebDpBvriCcBenckBsBaBkBpdkBkcjhBrcdBpebgbcdbfHkCmKscgcBmcgcibbbbbbbB"
 "fcCbbhbbddbhdecgenfdbhEmbnbqnDxbebckbbcggbbbbbbqceffebrBpDZbIvgedcmBmbbfbcCehbqxjhbhbhbhbhbhbh"
 "bhVedzjhfcfeDigdbDmbefBrbDqrBgBwqTsJToCmBGUfCpBucKjdqkcuBvqBfcDcBnjcDzcCmfcbbbfyqbdbebxBdCaoBy"
 "CkgdbbclBckxzBdhBvBcbqfbkkfbBpxdbiuxdbdBybbdccfcbbbydclhdmgcgcgjhbhbBrbogElBdQNsmxeBxMNcOccEcB"
 "mhmffbbkbnbfbbbcbcbEeBhFjgIksCmcCcBokEpbbbdbbbbbbbbEwBkBagBalCecBfdgcgcgcdBjmbBabtbcbpcoBiEtCr"
 "CbKhBddBxBvBgnBefBmkBecBkeibfBqGcsBkeBkeBoiCamlbpbhbcblbpbhbcCpLzjwkiygbBqbjCrgcbbBsbcdbcxkxjB"
 "fCntbckwkBaCsCegcCmbpebdbBdBqBddBdBjibBcBbCckwktnsEgCvCdBznBznBkNkBqgcDaBdkbiwBqsBuvBbxmCbCfcc"
 "bnBtBgzBaBkBdbcbiBjdbmBwoevbbbBjsbztcClhbbbebpbkhBvBmicccwbhbcbfdbsbmfGcCbseudBeBwucbbHcBvBpeB"
 "kBwubChBrnbCtBbBlhHdBsEmCmBficbcibcbypbbbDqicBnqbbbBcbkBohbvblButbsCvKdjbBlrbBxBeEihbcbBmvbzgb"
 "cbBgobMptpbbnbBiEubDbBJmDyEhrHoDXkDtpBPgrgFYvWlMUbVxhBfrDbrBesBwqeBfvftBAmCmEyCxfbConCmcbbBcJC"
 "aiBVqBqjNFrebhbcbLfpbBddcboeiPgDKuEdfndjhkIWkDhbCtbccbcccebmbbbhbCnbecibhbBcbebfbbdhbNcczbzbBf"
 "bzbBfbzbBfbzbBfbzbiCSyBfggKbCkFqBtkhqbMjBesBsSqBcBDchbebcbpbHpChCqhbBUiebBbbcbbcbbkbebbbbgbebb"
 "bbbbdbcbbcbbbbbbbbbbcbbcebhbebebbbkbrfdbfbrGOaCLFcBgGDugIocINqoLBlEPjUwCFyHHzfGFg"},
{BINARY, "Any",
 "aCLKCm"},
{BINARY, "ASCII",
 "aEy"},
