package css

import "testing"

func TestLower(t *testing.T) {
	for _, c := range []struct{ name, written, want string }{
		{"strings and brackets hide their punctuation",
			`a[b="{,:is("]:before{content:";}\""}`,
			`a[b="{,:is("]:before{content:";}\""}`},
		{"each choice of :is() gets a selector",
			`@media print{.a :is(td,thead th+th)>b,i{top:0}}`,
			`@media print{.a td>b,.a thead th+th>b,i{top:0}}`},
		{"two of :is() multiply, and an element's name comes first",
			`.a:is(p,#b) :is(i,b){top:0}`,
			`p.a i,p.a b,.a#b i,.a#b b{top:0}`},
		{":focus-visible takes no other selector down with it",
			`a:hover,a:focus-visible{top:0}`,
			`a:hover,a.focus-visible{top:0}a:focus-visible{top:0}`},
		{"the negation of :focus-visible gets no class",
			`a:not(:focus-visible){top:0}`,
			`a:not(:focus-visible){top:0}`},
		{"clamp() falls back to its floor, and later sides still win",
			`a{padding:0 clamp(1px,2vw,3px);top:0;padding-left:0}`,
			`a{padding:0 max(1px,min(2vw,3px));top:0;padding-left:0}` + withoutMath + `{a{padding:0 1px;padding-left:0}}`},
		{"a size that follows a variable goes on following it",
			`a{--u:clamp(var(--tap),var(--fit),9px);--fit:min((9vw - 2px)/10,5vh)}`,
			`a{--u:max(var(--tap),min(var(--fit),9px));--fit:min((9vw - 2px)/10,5vh)}` + withoutMath + `{a{--u:var(--fit);--fit:calc((9vw - 2px)/10)}}`},
		{"minmax() is neither min() nor max()",
			`a{grid-template-columns:minmax(0,1fr)}`,
			`a{grid-template-columns:minmax(0,1fr)}`},
		{"two-sided shorthands are spelt out",
			`a{margin-inline:auto;padding-block:calc(1px + 1em) 0!important}`,
			`a{margin-inline-start:auto;margin-inline-end:auto;padding-block-start:calc(1px + 1em)!important;padding-block-end:0!important}`},
		{"inset goes round the sides",
			`a{inset:var(--a) 0}`,
			`a{top:var(--a);right:0;bottom:var(--a);left:0}`},
		{"a logical inset becomes a side for each direction",
			`a,b>i{top:0;inset-inline-end:1px}`,
			`a,b>i{top:0}html[dir=ltr] a,html[dir=ltr] b>i{right:1px}html[dir=rtl] a,html[dir=rtl] b>i{left:1px}`},
		{"inset-inline is both of them",
			`a{inset-inline:1px 2px}`,
			`html[dir=ltr] a{left:1px;right:2px}html[dir=rtl] a{right:1px;left:2px}`},
		{"start and end get a flex box's words first",
			`a{place-self:end center;align-items:flex-end;text-align:start}`,
			`a{place-self:flex-end center;place-self:end center;align-items:flex-end;text-align:start}`},
		{"a colour stop with two positions becomes two",
			`a{--b:repeating-radial-gradient(at 1% 2%,var(--c) 0 9px,red 50%),linear-gradient(to top left,red,#0000 1px 2px)}`,
			`a{--b:repeating-radial-gradient(at 1% 2%,var(--c) 0,var(--c) 9px,red 50%),linear-gradient(to top left,red,#0000 1px,#0000 2px)}`},
		{"keyframes stay keyframes",
			`@keyframes a{0%,to{top:max(1px,1em)}}`,
			`@keyframes a{0%,to{top:max(1px,1em)}}`},
	} {
		got := Print(Lower(Parse(c.written)))
		if got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}
