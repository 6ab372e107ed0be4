import cards.language
import cards.models.decks
import cards.models.quiz
import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('cards', '0004_past_uses'),
    ]

    operations = [
        migrations.AddField(
            model_name='deck',
            name='art_follows_theme',
            field=models.BooleanField(default=False, verbose_name='art follows the theme'),
        ),
        migrations.AddField(
            model_name='deck',
            name='language',
            field=models.CharField(choices=cards.language.languages, default='en', help_text='Of the board, the rules and the pages that players see. Translations are model-translated.', max_length=12),
        ),
        migrations.AddField(
            model_name='deck',
            name='terms',
            field=models.JSONField(blank=True, default=dict, validators=[cards.models.decks.validate_terms], verbose_name='words and icons'),
        ),
        migrations.AddField(
            model_name='device',
            name='lent_colour',
            field=models.CharField(blank=True, default='', max_length=20),
        ),
        migrations.AddField(
            model_name='device',
            name='listed',
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name='fonzcard',
            name='icon',
            field=models.CharField(blank=True, default='', max_length=200),
        ),
        migrations.AddField(
            model_name='fonzdeck',
            name='head_start',
            field=models.IntegerField(default=0, help_text='Each player starts with this much more money than the one before. 1 evens the standard game.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(20)], verbose_name='head start for later seats'),
        ),
        migrations.AddField(
            model_name='historicalfonzcard',
            name='icon',
            field=models.CharField(blank=True, default='', max_length=200),
        ),
        migrations.AddField(
            model_name='historicalfonzdeck',
            name='art_follows_theme',
            field=models.BooleanField(default=False, verbose_name='art follows the theme'),
        ),
        migrations.AddField(
            model_name='historicalfonzdeck',
            name='head_start',
            field=models.IntegerField(default=0, help_text='Each player starts with this much more money than the one before. 1 evens the standard game.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(20)], verbose_name='head start for later seats'),
        ),
        migrations.AddField(
            model_name='historicalfonzdeck',
            name='language',
            field=models.CharField(choices=cards.language.languages, default='en', help_text='Of the board, the rules and the pages that players see. Translations are model-translated.', max_length=12),
        ),
        migrations.AddField(
            model_name='historicalfonzdeck',
            name='terms',
            field=models.JSONField(blank=True, default=dict, validators=[cards.models.decks.validate_terms], verbose_name='words and icons'),
        ),
        migrations.AddField(
            model_name='historicaltriviadeck',
            name='art_follows_theme',
            field=models.BooleanField(default=False, verbose_name='art follows the theme'),
        ),
        migrations.AddField(
            model_name='historicaltriviadeck',
            name='language',
            field=models.CharField(choices=cards.language.languages, default='en', help_text='Of the board, the rules and the pages that players see. Translations are model-translated.', max_length=12),
        ),
        migrations.AddField(
            model_name='historicaltriviadeck',
            name='terms',
            field=models.JSONField(blank=True, default=dict, validators=[cards.models.decks.validate_terms], verbose_name='words and icons'),
        ),
        migrations.AddField(
            model_name='room',
            name='seat_requests',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='room',
            name='side_versions',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='step',
            name='quiet',
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name='fonzcard',
            name='title',
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AlterField(
            model_name='historicalfonzcard',
            name='title',
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.CreateModel(
            name='SavedQuiz',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('key', models.CharField(default=cards.models.quiz.new_key, max_length=24, unique=True)),
                ('plan', models.JSONField()),
                ('plan_before', models.JSONField(null=True)),
                ('version', models.PositiveIntegerField(default=1)),
                ('deck', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='quizzes', to='cards.deck')),
            ],
            options={
                'ordering': ['-pk'],
            },
        ),
    ]
