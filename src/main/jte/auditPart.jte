@import io.flipbatch.audit.AuditResult
@import io.flipbatch.audit.Finding
@import io.flipbatch.report.audit.AuditPage
@import io.flipbatch.testset.judges.UnusedTests
@import io.flipbatch.text.SafeText
@import io.flipbatch.text.Phrases
@param AuditPage page
!{AuditResult audit = page.audit(); int findings = page.fileFindings().size();}
@if(!audit.solutions().isEmpty())
@template.programs(page = page)
@endif
@for(UnusedTests unused : audit.unusedTests())
<h2>Tests that the judge will not see</h2>
<section class="card">
<p>${unused.headline(unused.manifest())}</p>
<pre>@for(String line : unused.remedy().subList(0, Math.min(unused.remedy().size(), AuditPage.MOST_TESTS)))${SafeText.text(line)}
@endfor</pre>
</section>
@endfor
@if(findings > 0)
<h2>Findings</h2>
@for(var file : page.findingsByFile().entrySet())
<section class="card">
<h3>${SafeText.text(file.getKey())}</h3>
@for(Finding finding : file.getValue())
@template.finding(finding = finding)
@endfor
</section>
@endfor
@if(page.findingsLeftOut() > 0)
<p class="soft">${Phrases.count(page.findingsLeftOut(), "more finding")} in <a href="./audit.json">audit.json</a>.</p>
@endif
@endif
@if(audit.problem() != null)
<h2 id="${page.idPrefix()}coverage">Coverage: ${page.coveredCount()} of ${page.boundaryCases().size()} boundary cases covered</h2>
<section class="card">
<ul class="list">
@for(var goal : page.boundaryCases())
@if(goal.metBy().isEmpty())
<li><b class="warn">✗</b>${goal.description()} @if(goal.outOfReach())<span class="soft">· <code>strengthen</code> finds no test for it either</span>@endif</li>
@else
<li><b class="good">✓</b>${goal.description()} <span class="soft">· ${SafeText.firstOf(goal.metBy())}</span></li>
@endif
@endfor
</ul>
</section>
@template.matrix(page = page)
@endif
@if(!audit.otherFiles().isEmpty())
<h2>Not tests, so not audited</h2>
<section class="card">
<ul>
@for(String name : audit.otherFiles().subList(0, Math.min(audit.otherFiles().size(), AuditPage.MOST_OTHER_FILES)))
<li>${SafeText.text(name)}</li>
@endfor
@if(audit.otherFiles().size() > AuditPage.MOST_OTHER_FILES)
<li class="soft">and ${Phrases.number(audit.otherFiles().size() - AuditPage.MOST_OTHER_FILES)} more in audit.json</li>
@endif
</ul>
</section>
@endif
