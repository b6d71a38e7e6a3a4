package roster

import (
	"fmt"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

func TestFrenchAndArabicListsAsSchoolsWriteThem(t *testing.T) {
	const (
		french, frenchIDs = "Élodie DUPONT / Jean-Noël N'DIAYE", "Élodie DUPONT#123456789AB / Jean-Noël N'DIAYE#223456789CD"
		arabic, arabicIDs = "سلمى العلي / عبد الله حداد", "سلمى العلي#1007 / عبد الله حداد#1008"
	)
	for list, want := range map[string]string{
		"Nom;Prénom;Né(e) le;INE\nDUPONT;Élodie;01/02/2019;123456789AB\nN'DIAYE;Jean-Noël;03/04/2019;223456789CD": frenchIDs,
		"Nom élève;Nom d'usage élève;Prénom élève;Date naissance;Sexe;INE;Niveau;Libellé classe;Identifiant classe\n" +
			"DUPONT;;Élodie;2019-02-01;F;123456789AB;CP;CP A;77\nN'DIAYE;MARTIN;Jean-Noël;2019-04-03;M;223456789CD;CP;CP A;77": frenchIDs,
		"Nom du responsable;NOM;PRE\u0301NOM;Prénom de la mère\nROUX;DUPONT;E\u0301lodie;Anne\nBA;N'DIAYE;Jean-Noël;Awa":     french,
		"École Jules-Ferry\nCE1 B\nÉlève;Né(e) le\nDUPONT Élodie;01/02/2019\nN'DIAYE Jean-Noël;03/04/2019\nEffectif : 2":     french,
		"N°;Nom(s) et prénom(s);Matricule\n1;DUPONT Élodie;123456789AB\n2;N'DIAYE Jean-Noël;223456789CD":                     frenchIDs,
		"Nom de naissance;Prénom(s);Date de sortie\nDUPONT;Élodie;\nN'DIAYE;Jean-Noël;\nROUX;Léo;05/10/2026":                 french,
		"Nom / اللقب;Prénom / الاسم\nDUPONT;Élodie\nN'DIAYE;Jean-Noël":                                                       french,
		"1. DUPONT Élodie\n2. N'DIAYE Jean-Noël\n2 élèves":                                                                   french,
		"de LA TOUR Anne Marie\nLE GALL Yann (2)":                                                                            "Anne Marie de LA TOUR / Yann LE GALL (2)",
		"AJ Smith\nMei Lin\nAMARA OKAFOR":                                                                                    "AJ Smith / Mei Lin / AMARA OKAFOR",
		"رقم الطالب,اسم الطالب,تاريخ الميلاد\n١٠٠٧,سلمى العلي,٢٠١٩/٠٢/٠١\n۱۰۰۸,عبد الله حداد,٢٠١٩/٠٤/٠٣":                     arabicIDs,
		"الاسم،اللقب،رقم التعريف\nسلمى،العلي،1007\nعبد الله،حداد،1008":                                                       arabicIDs,
		"ر.ت؛الرمز؛النسب؛الإسم؛تاريخ الإزدياد\n1؛1007؛العلي؛سلمى؛2019-02-01\n2؛1008؛حداد؛عبد الله؛2019-04-03":                arabicIDs,
		"م\tاسم الطالب\tاسم الأب\tاسم العائله\tالرقم القومي\n١\tسلمى\tعمر\tالعلي\t31902010101\n٢\tعبد الله\tحسن\tحداد\t3190": arabic,
		"وزارة التربية\nقائمة الصف الأول\nالاســـم\n\u200fسلمى العلي\n\u202bعبد الله حداد\u202c\nالمجموع: ٢":                 arabic,
		"الاسم الكامل,الحالة\nسلمى العلي,مستمرة\nعبد الله حداد,مستجد\nعمر حسن,منسحب":                                         arabic,
		"١- سلمى العلي\n٢ـ عبد الله حداد":                                                                                    arabic,
		"العلي، سلمى\nحداد، عبد الله":                                                                                        arabic,
		"سلمى، أسماء، عمر":   "سلمى / أسماء / عمر",
		"طالب\nأسماء\nميلاد": "طالب / أسماء / ميلاد",
	} {
		got, err := read(list)
		doubts := strings.ReplaceAll(strings.Join(got.Doubts, ""), "roster.doubt-capitals", "")
		if err != nil || got.String() != want || doubts != "" {
			t.Errorf("%q:\n got %v %s, %v\nwant %s", list, got, doubts, err, want)
		}
	}
	if got, _ := read("DUPONT Élodie\nROUX Léo"); fmt.Sprint(got.Doubts) != "[roster.doubt-capitals]" {
		t.Errorf("names were turned round with the warnings %s", got.Doubts)
	}
}

func TestAWholeSchoolIsReadInFrenchAndArabic(t *testing.T) {
	for list, want := range map[string]string{
		"Nom élève;Prénom élève;INE;Niveau;Libellé classe;Identifiant classe;Nom de l'enseignant\n" +
			"ROUX;Léo;1A;CP;CP-CE1;77;Mme Ba\nBA;Zoé;2A;CE1;CP-CE1;77;Mme Ba": "2 in CP-CE1[Mme Ba]: Léo ROUX#1A Zoé BA#2A",
		"Élève;Classe;Prof. principal\nROUX Léo;6A;M. Sy\nBA Zoé;6B;Mme Ba": "2 in 6A[M. Sy]: Léo ROUX / 6B[Mme Ba]: Zoé BA",
		"اسم الطالب,الصف,الشعبة\nسلمى,الأول,أ\nعمر,الأول,ب":                 "2 in الأول أ: سلمى / الأول ب: عمر",
		"اسم الطالب,الصف,الفصل\nسلمى,الأول,هـ\nعمر,الثاني,هـ":               "2 in الأول هـ: سلمى / الثاني هـ: عمر",
		"اسم الطالب,الصف,الفصل\nسلمى,١,١\nعمر,٢,١\nهند,1,1":                 "3 in ١ ١: سلمى هند / ٢ ١: عمر",
		"اسم الطالب,الصف,معلمة الفصل\nسلمى,الأول,هدى، منى":                  "1 in الأول[هدى][منى]: سلمى",
		"اللقب؛الاسم؛القسم؛الأستاذ\nحداد؛سلمى؛2 أ؛كريم":                     "1 in 2 أ[كريم]: سلمى حداد",
	} {
		school, err := ReadSchool(strings.NewReader(list), aSchoolDay)
		enginetest.Must(t, err)
		if got := spelled(school); got != want {
			t.Errorf("%q:\n got %s\nwant %s", list, got, want)
		}
	}
}

func TestFrenchAndArabicBirthDatesAndPasswordsAreDropped(t *testing.T) {
	for heading := range strings.SplitSeq("Né(e) le,Née le,Né le (jj/mm/aaaa),Date de naissance,Date naiss.,Naissance,DDN,Mot de passe,MDP,"+
		"تاريخ الميلاد,تاريخ الولادة,تاريخ الإزدياد,كلمة المرور,كلمة السر,الرقم السري", ",") {
		table, err := Read(strings.NewReader("Prénom;" + heading + "\nLéo;hunter2"))
		enginetest.Must(t, err)
		if strings.Contains(fmt.Sprint(*table), "hunter2") {
			t.Errorf("the column %s is kept", heading)
		}
	}
}

func TestAnIDIsTheSameHoweverASpreadsheetWritesIt(t *testing.T) {
	for cell, want := range map[string]string{"1\u202f000": "1000", "1,000": "1000", "1 000,00": "1000", "١٬٠٠٠": "1000", "１０００": "1000",
		"1000.0": "1000", "1.000": "1.000", "01000": "01000"} {
		got, err := read("Nom;Matricule\nLéo;" + cell)
		enginetest.Must(t, err)
		if id := got.Pupils[0].ID; id != want || PlainID(id) != PlainID("1000") || PlainID(cell) == PlainID("1") {
			t.Errorf("%s is read as %s, and compared as %s", cell, id, PlainID(id))
		}
	}
}

func TestTidyDropsDirectionControlsAndKeepsJoiners(t *testing.T) {
	for typed, want := range map[string]string{
		"\u202eAna\u2069 \u2067Ruiz\u200f\u061c": "Ana Ruiz",
		"علی\u200cرضا":                           "علی\u200cرضا",
		"ශ්\u200dරී":                             "ශ්\u200dරී",
		"\u200d \u200c":                          "",
		"Ana\u2029Ruiz":                          "Ana Ruiz",
	} {
		if got := Tidy(typed); got != want {
			t.Errorf("%+q became %+q", typed, got)
		}
	}
}

func TestALongTextIsCutBetweenWholeCharacters(t *testing.T) {
	start := strings.Repeat("a", LongestName-1)
	if got := clip(start + "شَّ"); got != start+"…" {
		t.Errorf("got %+q", got)
	}
}
