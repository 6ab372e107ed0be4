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
            model_name='fonzcard',
            name='owned',
            field=models.IntegerField(default=0, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(20)], verbose_name='owned'),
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
            model_name='historicalfonzcard',
            name='owned',
            field=models.IntegerField(default=0, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(20)], verbose_name='owned'),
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
            model_name='deck',
            name='back_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name='picture on the back'),
        ),
        migrations.AlterField(
            model_name='deck',
            name='bold_font',
            field=models.CharField(blank=True, max_length=100, verbose_name='bold font'),
        ),
        migrations.AlterField(
            model_name='deck',
            name='face_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name='picture behind the face'),
        ),
        migrations.AlterField(
            model_name='deck',
            name='font',
            field=models.CharField(blank=True, max_length=100, verbose_name='font'),
        ),
        migrations.AlterField(
            model_name='deck',
            name='lid_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name='photo on the lid'),
        ),
        migrations.AlterField(
            model_name='deck',
            name='logo',
            field=models.CharField(blank=True, max_length=100, verbose_name='logo'),
        ),
        migrations.AlterField(
            model_name='deck',
            name='player_1_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="red pawn's face"),
        ),
        migrations.AlterField(
            model_name='deck',
            name='player_2_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="blue pawn's face"),
        ),
        migrations.AlterField(
            model_name='deck',
            name='player_3_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="yellow pawn's face"),
        ),
        migrations.AlterField(
            model_name='deck',
            name='player_4_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="green pawn's face"),
        ),
        migrations.AlterField(
            model_name='deck',
            name='player_5_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="purple pawn's face"),
        ),
        migrations.AlterField(
            model_name='deck',
            name='player_6_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="orange pawn's face"),
        ),
        migrations.AlterField(
            model_name='deck',
            name='second_back_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="picture on the Sumthin' To Do back"),
        ),
        migrations.AlterField(
            model_name='deck',
            name='second_face_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="picture behind the Sumthin' To Do face"),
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
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='back_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name='picture on the back'),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='bold_font',
            field=models.CharField(blank=True, max_length=100, verbose_name='bold font'),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='face_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name='picture behind the face'),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='font',
            field=models.CharField(blank=True, max_length=100, verbose_name='font'),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='lid_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name='photo on the lid'),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='logo',
            field=models.CharField(blank=True, max_length=100, verbose_name='logo'),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='player_1_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="red pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='player_2_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="blue pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='player_3_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="yellow pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='player_4_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="green pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='player_5_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="purple pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='player_6_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="orange pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='second_back_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="picture on the Sumthin' To Do back"),
        ),
        migrations.AlterField(
            model_name='historicalfonzdeck',
            name='second_face_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="picture behind the Sumthin' To Do face"),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='back_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name='picture on the back'),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='bold_font',
            field=models.CharField(blank=True, max_length=100, verbose_name='bold font'),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='face_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name='picture behind the face'),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='font',
            field=models.CharField(blank=True, max_length=100, verbose_name='font'),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='lid_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name='photo on the lid'),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='logo',
            field=models.CharField(blank=True, max_length=100, verbose_name='logo'),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='player_1_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="red pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='player_2_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="blue pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='player_3_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="yellow pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='player_4_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="green pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='player_5_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="purple pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='player_6_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="orange pawn's face"),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='second_back_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="picture on the Sumthin' To Do back"),
        ),
        migrations.AlterField(
            model_name='historicaltriviadeck',
            name='second_face_picture',
            field=models.CharField(blank=True, max_length=100, verbose_name="picture behind the Sumthin' To Do face"),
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
