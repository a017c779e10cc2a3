// What several scripts need. These are not in elements.js, as a course may hold an older copy of that.
Passo.all = (parent, selector) => Array.from(parent.querySelectorAll(selector));

Passo.toolbar = (...children) => Passo.el("div", { className: "toolbar" }, ...children);
