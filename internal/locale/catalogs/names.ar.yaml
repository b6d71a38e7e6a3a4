# Model-made, and not yet read by a native speaker.
roster.doubt-capitals: اعتبرنا الكلمات المكتوبة بأحرف لاتينية كبيرة أسماء عائلات، ووضعنا الاسم الأول قبلها.
