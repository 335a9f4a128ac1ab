@import io.flipbatch.report.audit.AuditOverview
@import io.flipbatch.report.audit.AuditPage
@import io.flipbatch.text.SafeText
@param AuditOverview overview
@template.page(title = overview.verdict() + " · flipbatch", body = @`
<header class="${overview.tone()}">
<h1>${overview.verdict()}</h1>
<p><b>${SafeText.text(overview.source())}</b>: ${overview.headline()}</p>
@if(!overview.isCollection())
@template.auditSummary(page = overview.sections().get(0))
@endif
</header>
@if(overview.isCollection())
@template.auditIndex(overview = overview)
@endif
@for(AuditPage page : overview.sections())
@if(overview.isCollection())
<header id="${page.idPrefix()}top" class="set ${page.audit().passes() ? "good" : "bad"}">
<h2>${page.title()}</h2>
<p>${page.words().headline()}</p>
@template.auditSummary(page = page)
</header>
@endif
@template.auditPart(page = page)
@endfor
`)
