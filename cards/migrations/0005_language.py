import cards.language
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('cards', '0004_past_uses'),
    ]

    operations = [
        migrations.AddField(
            model_name='deck',
            name='language',
            field=models.CharField(choices=cards.language.languages, default='en', help_text='Of the board, the rules and the pages that players see. Translations are model-translated.', max_length=12),
        ),
        migrations.AddField(
            model_name='historicalfonzdeck',
            name='language',
            field=models.CharField(choices=cards.language.languages, default='en', help_text='Of the board, the rules and the pages that players see. Translations are model-translated.', max_length=12),
        ),
        migrations.AddField(
            model_name='historicaltriviadeck',
            name='language',
            field=models.CharField(choices=cards.language.languages, default='en', help_text='Of the board, the rules and the pages that players see. Translations are model-translated.', max_length=12),
        ),
    ]
