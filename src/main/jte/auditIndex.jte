@import io.flipbatch.audit.AuditPart
@import io.flipbatch.audit.AuditResult
@import io.flipbatch.audit.Finding.Severity
@import io.flipbatch.report.audit.AuditOverview
@import io.flipbatch.report.audit.AuditPage
@import io.flipbatch.text.Phrases
@param AuditOverview overview
<h2>Sets</h2>
<section class="card">
<div class="scroll">
<table class="stacks">
<thead><tr><th>Set</th><th>Problem</th><th class="n">Tests</th><th class="n">Errors</th><th class="n">Warnings</th><th>Verdict</th></tr></thead>
<tbody>
@for(AuditPage page : overview.sections())
@if(page.part().isSet())
!{AuditResult audit = page.audit();}
<tr>
<td class="text"><a href="#${page.idPrefix()}top">${page.title()}</a></td>
<td data-label="Problem">${audit.problem() == null ? Phrases.NONE : audit.problem().name()}@if(page.part().kind() == AuditPart.Kind.INFERRED_SET) (inferred)@endif</td>
<td class="n" data-label="Tests">${Phrases.number(audit.tests().size())}</td>
<td class="n" data-label="Errors">${Phrases.number(audit.count(Severity.ERROR))}</td>
<td class="n" data-label="Warnings">${Phrases.number(audit.count(Severity.WARNING))}</td>
<td class="${audit.passes() ? "good" : "bad"}">${audit.passes() ? "Passed" : "Failed"}</td>
</tr>
@endif
@endfor
</tbody>
</table>
</div>
</section>
!{var index = overview.index();}
@if(!index.isEmpty())
<h2>Index of findings</h2>
<section class="card">
<ul>
@for(var kind : index.keySet())
<li><b class="${kind.severity().toString()}">${kind.severity().toString()} ${kind.code().toString()}</b>@for(var entry : index.get(kind).entrySet()) · <a href="#${entry.getKey().id()}">${entry.getKey().title()}</a>&nbsp;<span class="soft">(${Phrases.number(entry.getValue())})</span>@endfor</li>
@endfor
</ul>
</section>
@endif
