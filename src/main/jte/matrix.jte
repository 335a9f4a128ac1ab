@import io.flipbatch.audit.TestReport
@import io.flipbatch.report.audit.AuditPage
@import io.flipbatch.text.SafeText
@import io.flipbatch.text.Phrases
@param AuditPage page
!{var mistakes = page.mistakes(); int uncaught = mistakes.size() - page.caughtCount();}
<h2 id="${page.idPrefix()}mistakes">Known mistakes: ${page.caughtCount()} of ${mistakes.size()} caught</h2>
<section class="card">
<%-- In a collection, a long list is folded, because it would push the next set's errors several screens down. --%>
<details open="${page.idPrefix().isEmpty() || uncaught <= 10}">
<summary>${Phrases.count(uncaught, "mistake")} that no test catches, and what each test catches</summary>
<ul class="list">
@for(var mistake : mistakes.subList(0, uncaught))
<li><b class="warn">✗</b>No test catches a program that ${mistake.description()}.@if(mistake.outOfReach()) <code>strengthen</code> finds none either.@endif <code class="soft">${mistake.name()}</code></li>
@endfor
@for(var mistake : page.audit().strength().mistakes())
@if(mistake.cannotBeExposed() != null)
<li class="soft"><b>–</b>No test can catch a program that ${mistake.description()}: ${mistake.cannotBeExposed()}.</li>
@endif
@endfor
</ul>
<div class="scroll">
<table class="matrix">
<thead><tr><th>Test</th>
@for(int i = 0; i < mistakes.size(); i++)
<th class="${i < uncaught ? "survivor" : null}" title="${mistakes.get(i).description()}"><span>${mistakes.get(i).name()}</span></th>
@endfor
</tr></thead>
<tbody>
@for(TestReport test : page.tests())
<tr><th>${SafeText.text(test.name())}</th>
@for(int i = 0; i < mistakes.size(); i++)<td class="${i < uncaught ? "survivor" : null}">${mistakes.get(i).caughtBy().contains(test.name()) ? "●" : ""}</td>@endfor
</tr>
@endfor
</tbody>
</table>
</div>
<p class="soft">● The test catches the mistake.@if(page.audit().tests().size() > AuditPage.MOST_TESTS) ${Phrases.number(page.audit().tests().size() - AuditPage.MOST_TESTS)} more tests are in audit.json.@endif</p>
</details>
</section>
